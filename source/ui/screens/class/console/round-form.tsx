import { type ReactNode, useState } from 'react';
import { oneWindowEach } from '../../../../classroom/round.ts';
import { checkOptions, fileOptionOf, fittedTo, flagsOf, withOption } from '../../../../engine/options.ts';
import { count } from '../../../../engine/text.ts';
import type { Plan } from '../../../../room/plan.ts';
import { FilePrompt } from '../../../components/dialog.tsx';
import { choiceRow, countRow, useFocus } from '../../../components/form.tsx';
import { useHost } from '../../../context/screen.ts';
import { useAttempt } from '../../../input/use-attempt.ts';
import type { Bindings, Closable } from '../../../input/use-keys.ts';
import { FormScreen } from '../../menus/form-screen.tsx';
import { gameRow, optionRows, ownFileIn, seatRows } from '../../menus/rule-rows.ts';
import { useResumption } from '../requests.ts';
import { useControls } from './controls.ts';
import { WithStepBar } from './step-bar.tsx';

const SEAT: string = 'seat everyone';
const GAME_COUNTS: readonly number[] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20];

/** The game, its rules and the number of games. They become the class's rules. */
export function RoundForm({ step, close }: Closable & { readonly step: 'play' | 'rules' }): ReactNode {
  const controls = useControls();
  const host = useHost();
  const { classroom, me, goTo, setConsoleState, simulate } = controls;
  const { lesson } = classroom;
  const { round } = lesson.get();
  const [plan, setPlan] = useState(controls.plan);
  const [chosenGames, setGames] = useState(round?.games);
  const [hidesOdds, setHidesOdds] = useState(true);
  const [isLoading, setLoading] = useState(false);
  const { problem, attempt } = useAttempt();
  const resumption = useResumption();
  const { game, seats } = plan;
  const options = fittedTo(game, plan.options, seats);
  // With a game for each seat, everybody starts once.
  const games = chosenGames ?? (game.traits(options).choices ? 1 : seats);
  const file = fileOptionOf(game);
  const rules = optionRows(plan, setPlan).map((row) => ({ ...row, apart: false }));
  const rows = [
    gameRow(host, game, setPlan, ownFileIn(game, options)),
    ...seatRows(plan, setPlan),
    countRow(
      { label: 'Games', about: 'For each table. The start moves on after each game.' },
      GAME_COUNTS,
      games,
      setGames,
    ),
    ...rules,
    choiceRow(
      {
        label: 'Odds',
        about: 'Hidden odds are gone from games, the lab and the pool until you reveal them.',
      },
      [true, false],
      hidesOdds,
      setHidesOdds,
      (hidden) => (hidden ? 'hidden for now' : 'open to all'),
    ),
  ];
  const focus = useFocus(rows);
  const { files } = host;

  if (isLoading && file && files) {
    const done = (): void => setLoading(false);
    const load = async (path: string): Promise<void> => {
      setPlan({ ...plan, options: withOption(options, file, await files.readOption(path, file, options)) });
      done();
    };
    const title = `Load a ${file.name}`;
    return (
      <FilePrompt title={title} text="Name its file." usual={file.usualFile} submit={load} close={done} />
    );
  }

  const checked = (task: (plan: Plan) => void) => (): void =>
    attempt(() => {
      checkOptions(game, options, seats);
      task({ ...plan, options });
    });
  const leaveFor = (to: 'join' | 'play'): void => {
    close();
    setConsoleState({ proposal: undefined });
    goTo(to);
  };
  const seat = checked(() => {
    classroom.seatEveryone(me, { game, options, seats, games });
    if (flagsOf(game, options) !== flagsOf(game, lesson.rulesFor(game))) lesson.giveRules(me, game, options);
    lesson.hideOdds(me, hidesOdds);
    leaveFor('play');
  });
  const give = checked(() => {
    lesson.giveRules(me, game, options);
    leaveFor(round ? 'play' : 'join');
    host.warning.set(`New games of ${game.title} now have these rules.`);
  });
  const endRound = (): void => {
    classroom.endRound(me);
    leaveFor('play');
  };
  const tables = Math.ceil(oneWindowEach(classroom.get().members).length / seats);
  const spaceSeats = !(focus.typing && focus.row.isList);
  const keys: Bindings = [
    ...resumption.bindings,
    step === 'rules' && { key: 'tryRules', run: checked(simulate) },
    file && files && { key: 'loadFile', label: `${file.name} file`, run: () => setLoading(true) },
    { key: 'onlyGive', quiet: true, run: give },
    round && { key: 'remove', label: 'end the round', quiet: step === 'rules', run: endRound },
    step === 'rules' && !focus.row.enter && controls.stepKey,
  ];
  return (
    <WithStepBar step={step} next={spaceSeats ? SEAT : undefined}>
      <FormScreen
        title={step === 'rules' ? 'Change the rules' : 'Seat everyone'}
        heading={`${count(games, 'game')} at ${tables === 1 ? '' : 'each of '}${count(tables, 'table')}`}
        rows={rows}
        focus={focus}
        problem={problem}
        news={resumption.message}
        bindings={[
          spaceSeats && { key: 'next', label: SEAT, run: seat },
          ...(focus.typing ? [] : keys),
          { key: 'submit', label: SEAT, quiet: spaceSeats, run: seat },
        ]}
        close={close}
      />
    </WithStepBar>
  );
}
