import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { changedOptions, describeOption, fileOptionOf, flagOf } from '../../engine/options.ts';
import { grouped } from '../../engine/text.ts';
import { gameNamed } from '../../games/index.ts';
import { verdictOf } from '../../lab/formats.ts';
import { reportOf } from '../../lab/report.ts';
import type { Study } from '../../lab/simulate.ts';
import type { LabState } from '../../lab/state.ts';
import type { Plan } from '../../room/plan.ts';
import { useScreenContext } from '../context.ts';
import type { Bindings } from '../use-keys.ts';
import { Prompt } from '../widgets/dialog.tsx';
import { type Message, Screen, useBodySize } from '../widgets/screen.tsx';
import { Findings, takesTurns } from './findings.tsx';
import { useRun } from './use-run.ts';
import { useWeights } from './weights.tsx';

const WEIGHTS_WIDTH: number = 37;

/** What a class adds to the lab. */
export interface LabHooks {
  /** Is given each new state, and undefined when the lab closes. */
  readonly publish?: (state: LabState | undefined) => void;
  /** Gives the rules on show to the class. The lab asks first, and says so afterwards. */
  readonly giveRules?: (plan: Plan) => void;
  readonly exactHidden?: boolean;
  /** More keys, such as the one that shows the lab to everyone. */
  readonly bindings?: Bindings;
}

/** An experiment, watched as it runs. */
export function Lab({ study: given, ...hooks }: LabHooks & { readonly study: Study }): ReactNode {
  const { host, go } = useScreenContext();
  const body = useBodySize();
  const [study, setStudy] = useState(given);
  const [mode, setMode] = useState<'charts' | 'weights' | 'saving'>('charts');
  const [chart, setChart] = useState(0);
  const [note, setNote] = useState<Message>();
  const { experiment } = study;
  const { tally, running, stop } = useRun(study, mode !== 'weights');
  const report = reportOf(experiment, tally);
  const { options } = experiment;
  const game = gameNamed(experiment.game);
  const file = fileOptionOf(game);
  const rerun = (change: Partial<Study['experiment']>): void => {
    setNote(undefined);
    setStudy({ ...study, experiment: { ...experiment, ...change } });
  };
  const weights = useWeights(file?.weights, options, (changed) => rerun({ options: changed }));
  const editing = mode === 'weights';
  const { files } = host;

  if (mode === 'saving' && file && files) {
    const submit = async (typed: string): Promise<void> => {
      const path = typed || file.usualFile;
      await files.saveOption(path, file, options);
      setNote({ text: `Saved. Play it with: milepost ${game.id} ${flagOf(file)} ${path}`, tone: 'good' });
      setMode('weights');
    };
    return (
      <Prompt
        title={`Save the ${file.name}`}
        text="Name a file for these weights."
        placeholder={file.usualFile}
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
      title={`Odds of ${game.title}`}
      facts={[
        `${experiment.seats} players`,
        ...changedOptions(game, options).map(
          (option) => option.kind !== 'switch' && describeOption(option, options),
        ),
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
          label: report.histograms[chart]?.title.toLowerCase() ?? 'game length',
          run: () => setChart((chart + 1) % (report.histograms.length + 1)),
        },
        file?.weights && {
          key: 'weights',
          quiet: editing,
          run: () => setMode(editing ? 'charts' : 'weights'),
        },
        file && files && { key: 'save', label: `save ${file.name}`, run: () => setMode('saving') },
        ...(hooks.bindings ?? []),
        { key: 'close', run: () => (editing ? setMode('charts') : go({ to: 'labSetup', study })) },
        { key: 'quit', run: host.quit },
      ]}
    >
      <Box>
        {editing && weights.draw({ columns: left, rows: body.rows })}
        <Findings
          report={report}
          games={study.games}
          chart={chart}
          columns={body.columns - left}
          rows={body.rows}
        />
      </Box>
    </Screen>
  );
}
