import { type ReactNode, useState } from 'react';
import { isSlow } from '../../../agents/levels.ts';
import { type Game, LEVELS } from '../../../engine/game.ts';
import { range } from '../../../engine/lists.ts';
import { type Computer, nameOfComputer } from '../../../engine/players.ts';
import { sentence } from '../../../engine/text.ts';
import { GAMES, gameNamed } from '../../../games/index.ts';
import { usualGames } from '../../../lab/run.ts';
import type { Study } from '../../../lab/simulate.ts';
import { wrap } from '../../../presentation/fit.ts';
import { NEVER_HIDDEN, ODDS_HIDDEN } from '../../../room/access.ts';
import type { Plan } from '../../../room/plan.ts';
import { boardOf } from '../../boards/index.ts';
import { choiceRow, countRow, useFocus } from '../../components/form.tsx';
import { Screen } from '../../components/screen.tsx';
import { Lines } from '../../components/text.tsx';
import { planAt } from '../../context/host.ts';
import { useScreenContext, useShared, useSize } from '../../context/screen.ts';
import { FormScreen } from '../menus/form-screen.tsx';
import { gameRow, optionRows, ownFileIn, seatRows } from '../menus/rule-rows.ts';

const SIZES: readonly number[] = [100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];

/** Exact odds beside the simulated ones make the best first lesson. */
const FIRST_GAME: Game = GAMES.find(({ analysis }) => analysis?.exact) ?? GAMES[0];

export function LabSetup({ study }: { readonly study?: Study }): ReactNode {
  const { host, go } = useScreenContext();
  const last = study?.experiment;
  const [plan, setPlan] = useState<Plan>(
    last ? { ...last, game: gameNamed(last.game), players: [] } : planAt(host, FIRST_GAME),
  );
  const [levels, setLevels] = useState<readonly Computer[]>(last?.bots ?? []);
  const [size, setSize] = useState(study?.games);
  const { game, seats, options } = plan;
  const { choices, costly } = game.traits(options);
  const games = size ?? usualGames({ game: game.id, options });
  const bots = range(game.sides(seats)).map((side) => levels[side] ?? 'normal');
  const change = (next: Plan): void => {
    if (next.game.traits(next.options).costly !== costly) setSize(undefined);
    setPlan(next);
  };
  // A hard computer would keep a whole class's threads to itself.
  const offered = host.files ? LEVELS : LEVELS.filter((level) => !isSlow(level));
  const programs = last?.bots?.filter((bot) => typeof bot !== 'string') ?? [];

  const rows = [
    { ...gameRow(host, game, change, ownFileIn(game, options)), about: 'The game to play, over and over.' },
    countRow(
      { label: 'Games', about: 'A hundred times the games gives a tenth of the margin.' },
      SIZES,
      games,
      setSize,
    ),
    ...seatRows(plan, change),
    ...optionRows(plan, change).map((row) => ({ ...row, apart: false })),
    ...(choices ? bots : []).map((level, side) =>
      choiceRow(
        {
          label: `Side ${side + 1}`,
          about: 'Its computer player. With unequal levels, the sides take turns to start.',
        },
        [...offered, ...programs],
        level,
        (other) => setLevels(bots.with(side, other)),
        nameOfComputer,
      ),
    ),
  ];
  const run = (): void => {
    const mixed = choices && bots.some((level) => level !== 'normal');
    const seed = host.newSeed(false);
    const experiment = { game: game.id, seats, options, seed, bots: mixed ? bots : undefined };
    go({ to: 'lab', study: { games, experiment } });
  };
  return (
    <FormScreen
      title="Odds lab"
      picture={boardOf(game).drawPicture}
      heading="What shall we test?"
      rows={rows}
      focus={useFocus(rows)}
      bindings={[{ key: 'submit', label: 'run', run }]}
      close={() => go({ to: 'menu' })}
    />
  );
}

/** A student's own lab closes while the teacher hides the odds. */
export function UnlessOddsHidden({ children }: { readonly children: ReactNode }): ReactNode {
  const { host, go } = useScreenContext();
  const { columns } = useSize();
  const { inClass } = host;
  if (!useShared(inClass?.classroom.lesson.oddsHiddenFor(inClass.me) ?? NEVER_HIDDEN)) return children;
  return (
    <Screen
      title="Odds lab"
      bindings={[
        { key: 'close', run: () => go({ to: 'menu' }) },
        { key: 'quit', run: host.quit },
      ]}
    >
      <Lines lines={wrap(sentence(ODDS_HIDDEN), columns - 1).map((line) => ` ${line}`)} />
    </Screen>
  );
}
