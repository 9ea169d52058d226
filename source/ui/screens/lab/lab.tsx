import { Box } from 'ink';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { fileOptionOf, flagOf } from '../../../engine/options.ts';
import { gameNamed } from '../../../games/index.ts';
import type { Study } from '../../../lab/simulate.ts';
import { type LabState, labTitle } from '../../../lab/state.ts';
import { isNarrow } from '../../../presentation/fit.ts';
import { directionOf, type KeyName } from '../../../presentation/keys.ts';
import type { Plan, Route } from '../../../room/plan.ts';
import { Confirm, FilePrompt } from '../../components/dialog.tsx';
import { type Focus, type Row, useFocus } from '../../components/form.tsx';
import { type Message, Screen, useBodySize } from '../../components/screen.tsx';
import { useScreenContext } from '../../context/screen.ts';
import type { Bindings } from '../../input/use-keys.ts';
import { optionRows, seatRows } from '../menus/rule-rows.ts';
import { RulesPanel, rulesPanelWidth, weightRows } from './rules-panel.tsx';
import { useLab } from './use-lab.ts';
import { LabView, labFacts, labMessage, RunsView } from './view.tsx';

/** The least that the rules leave for the results. */
const RESULTS_WIDTH: number = 19;

/** What a class adds to the lab. */
export interface LabHooks {
  /** Is given each new state, and undefined when the lab closes. */
  readonly publish?: (state: LabState | undefined) => void;
  /** Is told each set of rules that is tried. */
  readonly onRules?: (plan: Plan) => void;
  /** Gives the rules on show to the class. The lab asks first, and says so afterwards. */
  readonly giveRules?: (plan: Plan) => void;
  readonly exactHidden?: boolean;
  /** Where it goes when it is closed, if not to its set-up. */
  readonly back?: Route;
  /** More keys, such as the one that shows the lab to everyone. */
  readonly bindings?: Bindings;
  /** A question from outside, whose words and keys come before the lab's own. */
  readonly pressing?: { readonly message?: Message; readonly bindings: Bindings };
}

function usePublished(state: LabState, publish: LabHooks['publish']): void {
  const latest = useRef({ state, publish });
  latest.current = { state, publish };
  const wanted = publish !== undefined;
  useEffect(() => {
    if (wanted) latest.current.publish?.(state);
  }, [state, wanted]);
  useEffect(
    () => () => {
      const { state: last, publish: send } = latest.current;
      // Whoever keeps the last state must not show a run that never ends.
      if (last.running) send?.({ ...last, running: false, conclusion: 'Stopped early.' });
      send?.(undefined);
    },
    [],
  );
}

/** An experiment, watched as it runs. */
export function Lab({ study: given, ...hooks }: LabHooks & { readonly study: Study }): ReactNode {
  const { publish, onRules, giveRules, exactHidden = false, bindings = [], pressing, back } = hooks;
  const { host, go } = useScreenContext();
  const body = useBodySize();
  const lab = useLab(given, exactHidden);
  const { study, state } = lab;
  usePublished(state, publish);
  const [editing, setEditing] = useState(false);
  const [dialog, setDialog] = useState<'saving' | 'giving'>();
  const [note, setNote] = useState<Message & { readonly study: Study; readonly page: number }>();

  const { seats, options } = study.experiment;
  const game = gameNamed(study.experiment.game);
  const plan: Plan = useMemo(() => ({ game, seats, options, players: [] }), [game, seats, options]);
  useEffect(() => onRules?.(plan), [onRules, plan]);
  // A number that is half typed is no run to compare with.
  const change = (next: Plan): void => lab.changeRules(next, !focus.typing);
  const weights = weightRows(plan, change);
  const rules: Row[] = [...seatRows(plan, change), ...optionRows(plan, change), ...weights].map((row) => ({
    ...row,
    apart: false,
  }));
  const focus: Focus = useFocus(rules);
  const file = fileOptionOf(game);
  const { files } = host;
  const close = (): void => setDialog(undefined);
  const closeWith = (text: string): void => {
    setNote({ text, tone: 'good', study, page: state.page });
    close();
  };

  if (dialog === 'saving' && file && files) {
    const submit = async (path: string): Promise<void> => {
      await files.saveOption(path, file, options);
      closeWith(`Saved. Play it with: milepost ${game.id} ${flagOf(file)} ${path}`);
    };
    const text = 'Name a file for these weights.';
    const title = `Save the ${file.name}`;
    return <FilePrompt title={title} text={text} usual={file.usualFile} submit={submit} close={close} />;
  }
  if (dialog === 'giving' && giveRules) {
    const yes = (): void => {
      giveRules(plan);
      closeWith(`The class has these rules now: ${state.rules}.`);
    };
    const text = `Shall the class play its next games of ${game.title} with these rules: ${state.rules}?`;
    return <Confirm title="Give the rules to the class" text={text} yes={yes} close={close} />;
  }

  // Tab turns the charts, and in a class Space is the lesson's next step.
  const taken: KeyName[] = giveRules ? ['switch', 'toggle'] : ['switch'];
  const { chart } = state;
  const [more, fewer] = [lab.scaled(1), lab.scaled(-1)];
  const left = editing ? Math.min(rulesPanelWidth(rules), body.columns - RESULTS_WIDTH) : 0;
  const isStacked = editing && isNarrow(body);
  const runRows = Math.floor(body.rows / 3);
  const edit = (row: Row = focus.row): void => {
    focus.moveTo(row);
    setEditing(!editing);
  };
  const problem: Message | undefined =
    editing && focus.typing?.problem ? { text: focus.typing.problem, tone: 'bad' } : undefined;
  const news = note?.study === study && note.page === state.page ? note : undefined;
  return (
    <Screen
      title={labTitle(state)}
      facts={labFacts(state)}
      message={pressing?.message ?? problem ?? news ?? labMessage(state)}
      otherKey={lab.stop}
      bindings={[
        ...(pressing?.bindings ?? []),
        ...(editing ? focus.bindings.filter((each) => each && !taken.includes(each.key)) : []),
        editing &&
          weights.some(({ label }) => label === focus.row.label) && {
            key: 'speed',
            quiet: true,
            run: (pressed) => focus.row.change?.(directionOf('speed', pressed)),
          },
        chart.kind === 'histogram' && chart.outgrown && { key: 'fit', run: lab.fitAxes },

        !isStacked && {
          key: 'switch',
          label: 'chart',
          run: (pressed) => lab.turnPage(directionOf('switch', pressed)),
        },
        rules.length > 0 && { key: 'rules', quiet: editing, run: () => edit() },
        weights.length > 0 && { key: 'weights', quiet: true, run: () => edit(weights[0]) },
        more && { key: 'more', quiet: editing, run: more },
        ...bindings,
        giveRules && { key: 'giveRules', run: () => setDialog('giving') },
        chart.kind === 'spread' &&
          !editing && {
            key: 'change',
            label: 'seat',
            run: (pressed) => lab.changeSide(directionOf('change', pressed)),
          },
        state.running && { key: 'continue', label: 'stop', quiet: editing, run: lab.stop },
        { key: 'again', label: 'run again', quiet: editing || state.running, run: lab.runAgain },

        fewer && { key: 'fewer', quiet: editing, run: fewer },
        file &&
          files && {
            key: 'save',
            label: `save ${file.name}`,
            quiet: !editing,
            run: () => setDialog('saving'),
          },
        { key: 'close', run: () => (editing ? setEditing(false) : go(back ?? { to: 'labSetup', study })) },
        { key: 'quit', quiet: true, run: host.quit },
      ]}
    >
      {isStacked ? (
        <>
          <RulesPanel rules={rules} focus={focus} columns={body.columns} rows={body.rows - runRows} narrow />
          <RunsView state={state} columns={body.columns} rows={runRows} />
        </>
      ) : (
        <Box>
          {editing && <RulesPanel rules={rules} focus={focus} columns={left} rows={body.rows} />}
          <LabView state={state} columns={body.columns - left} rows={body.rows} />
        </Box>
      )}
    </Screen>
  );
}
