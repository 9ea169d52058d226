import type { ReactNode } from 'react';
import { outcomesOf } from '../../engine/chance.ts';
import type { Chance } from '../../engine/game.ts';
import { type Match, setupOf } from '../../engine/match.ts';
import { percent } from '../../lab/formats.ts';
import { Picker, Prompt } from '../widgets/dialog.tsx';

const TITLE: string = 'What if?';

interface ForcePageProps {
  readonly match: Match;
  readonly chance: Chance<unknown>;
  /** "Ann draws" */
  readonly prompt: string;
  /** Without a step, it is left to chance. */
  readonly force: (step?: unknown) => void;
  readonly close: () => void;
}

/** A weighted deck is a list to pick from. Equal chances, such as 7,776 rolls, are too many, and are typed. */
export function ForcePage({ match, chance, prompt, force, close }: ForcePageProps): ReactNode {
  const { notation } = match.game;
  const { outcomes, upTo } = chance.odds;
  if (!upTo) {
    return (
      <Prompt
        title={TITLE}
        text={`Type what ${prompt}, or nothing to leave it to chance.`}
        placeholder={`such as ${notation.write(outcomes.at(outcomes.length - 1))}`}
        submit={(text) => force(text ? notation.outcomeReader(setupOf(match))(text) : undefined)}
        close={close}
      />
    );
  }
  const items = [
    ...outcomesOf(chance.odds).map((step, index) => ({
      id: String(index),
      step,
      label: notation.write(step),
      about: `${percent((upTo[index] - (upTo[index - 1] ?? 0)) / upTo[upTo.length - 1]).padStart(6)} by chance`,
    })),
    { id: 'chance', step: undefined, label: 'leave it to chance', heading: '' },
  ];
  return (
    <Picker
      title={TITLE}
      heading={`What if ${prompt} this?`}
      items={items}
      pick={({ step }) => force(step)}
      close={close}
    />
  );
}
