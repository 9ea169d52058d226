import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { grouped, sentence } from '../../engine/text.ts';
import { gameNamed } from '../../games/index.ts';
import { hasOwnDeck, type RaceOptions } from '../../games/race/course.ts';
import { race } from '../../games/race/index.ts';
import { verdictOf } from '../../lab/formats.ts';
import { reportOf } from '../../lab/report.ts';
import type { Study } from '../../lab/simulate.ts';
import { useScreenContext } from '../context.ts';
import { Prompt } from '../widgets/dialog.tsx';
import { type Message, Screen, useBodySize } from '../widgets/screen.tsx';
import { Findings, takesTurns } from './findings.tsx';
import { useRun } from './use-run.ts';
import { useWeights } from './weights.tsx';

const WEIGHTS_WIDTH: number = 37;
const DECK_FILE: string = 'my-deck.toml';

/** An experiment, watched as it runs. */
export function Lab({ study: given }: { readonly study: Study }): ReactNode {
  const { host, go } = useScreenContext();
  const body = useBodySize();
  const [study, setStudy] = useState(given);
  const [mode, setMode] = useState<'lengths' | 'points' | 'weights' | 'saving'>('lengths');
  const [note, setNote] = useState<Message>();
  const { experiment } = study;
  const { tally, running, stop } = useRun(study, mode !== 'weights');
  const report = reportOf(experiment, tally);
  const options = experiment.game === race.id ? (experiment.options as RaceOptions) : undefined;
  const rerun = (change: Partial<Study['experiment']>): void => {
    setNote(undefined);
    setStudy({ ...study, experiment: { ...experiment, ...change } });
  };
  const weights = useWeights(
    options,
    (changed) => rerun({ options: changed }),
    (reason) => setNote({ text: sentence(reason), tone: 'bad' }),
  );
  const editing = mode === 'weights';
  const { files } = host;

  if (mode === 'saving' && options && files) {
    const submit = async (typed: string): Promise<void> => {
      await files.saveDeck(typed || DECK_FILE, options);
      setNote({ text: `Saved. Play it with: milepost race --deck ${typed || DECK_FILE}`, tone: 'good' });
      setMode('weights');
    };
    return (
      <Prompt
        title="Save the deck"
        text="Name a file for these weights."
        placeholder={DECK_FILE}
        submit={submit}
        close={() => setMode('weights')}
      />
    );
  }

  const left = editing ? WEIGHTS_WIDTH : 0;
  const undecided = report.undecided > 0 ? `${grouped(report.undecided)} reached the turn limit.` : '';
  const status: Message = running
    ? { text: 'The shaded part of a bar is what is still in doubt.', working: true }
    : { text: `${tally.games < study.games ? 'Stopped early' : 'Done'}. ${undecided || verdictOf(report)}` };
  const switches = takesTurns(report, body.rows);
  return (
    <Screen
      title={`Odds of ${gameNamed(experiment.game).title}`}
      facts={[
        `${experiment.seats} players`,
        hasOwnDeck(experiment.options) && 'own deck',
        `seed ${experiment.seed}`,
      ]}
      message={note ?? status}
      otherKey={stop}
      bindings={[
        ...(editing ? weights.bindings : []),
        running
          ? { key: 'continue', label: 'stop', run: stop }
          : { key: 'again', label: 'run again', run: () => rerun({ seed: host.newSeed(false) }) },
        switches && {
          key: 'switch',
          label: mode === 'points' ? 'game length' : 'points for a roll',
          run: () => setMode(mode === 'points' ? 'lengths' : 'points'),
        },
        options && { key: 'weights', quiet: editing, run: () => setMode(editing ? 'lengths' : 'weights') },
        options && files && { key: 'save', label: 'save deck', run: () => setMode('saving') },
        { key: 'close', run: () => (editing ? setMode('lengths') : go({ to: 'labSetup', study })) },
        { key: 'quit', run: host.quit },
      ]}
    >
      <Box>
        {editing && weights.draw({ columns: left, rows: body.rows })}
        <Findings
          report={report}
          games={study.games}
          showPoints={mode === 'points'}
          columns={body.columns - left}
          rows={body.rows}
        />
      </Box>
    </Screen>
  );
}
