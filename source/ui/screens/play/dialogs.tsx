import type { ReactNode } from 'react';
import { errorLines } from '../../../agents/program.ts';
import { outcomesOf } from '../../../engine/chance.ts';
import type { Chance } from '../../../engine/game.ts';
import { type Match, setupOf } from '../../../engine/match.ts';
import { percent } from '../../../lab/formats.ts';
import { isNarrow, shorten, wrap } from '../../../presentation/fit.ts';
import type { Failure } from '../../../room/program-seats.ts';
import { Dialog, Picker, Prompt, useDialogWidth } from '../../components/dialog.tsx';
import { useBodySize } from '../../components/screen.tsx';
import { Lines } from '../../components/text.tsx';
import type { Closable } from '../../input/use-keys.ts';

const TITLE: string = 'What if?';
const LONGEST_LIST: number = 60;

interface ForcePageProps extends Closable {
  readonly match: Match;
  readonly chance: Chance<unknown>;
  /** "Ann draws" */
  readonly prompt: string;
  /** Without a step, it is left to chance. */
  readonly force: (step?: unknown) => void;
}

/** The outcomes are a list to pick from. Where they are too many, as 7,776 rolls are, one is typed. */
export function ForcePage({ match, chance, prompt, force, close }: ForcePageProps): ReactNode {
  const { notation } = match.game;
  const unit = isNarrow(useBodySize()) ? '' : ' by chance';
  const { outcomes, upTo } = chance.odds;
  if (!upTo && outcomes.length > LONGEST_LIST) {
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
  const chanceAt = (index: number): number =>
    upTo ? (upTo[index] - (upTo[index - 1] ?? 0)) / upTo[upTo.length - 1] : 1 / outcomes.length;
  const items = [
    ...outcomesOf(chance.odds).map((step, index) => ({
      id: String(index),
      run: () => force(step),
      label: notation.write(step),
      about: `${percent(chanceAt(index)).padStart(6)}${unit}`,
    })),
    { id: 'chance', run: () => force(), label: 'leave it to chance', heading: '' },
  ];
  return <Picker title={TITLE} heading={`What if ${prompt} this?`} items={items} close={close} />;
}

/** Why a program is out of the game, with as many of its last errors as fit. */
export function FailurePage({ failure, close }: Closable & { readonly failure: Failure }): ReactNode {
  const { headline, cause, stderr, ending } = failure;
  const { inner } = useDialogWidth();
  const rows = useBodySize().rows - 2;
  const words = [...wrap(headline, inner, 2), '', ...wrap(cause, inner, rows - 3)];
  const spare = rows - words.length - 2;
  const errors = errorLines(stderr, spare).map((line) => shorten(line, inner));
  const lines = errors.length > 0 ? [...words, '', ...errors] : words;
  return (
    <Dialog
      title={ending?.winners.length === 0 ? 'Nobody wins' : 'A program failed'}
      tone="warn"
      rows={lines.length}
      bindings={[{ key: 'submit', label: 'go on', run: close }]}
      close={close}
    >
      <Lines lines={lines} />
    </Dialog>
  );
}
