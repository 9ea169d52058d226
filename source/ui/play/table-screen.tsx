import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { hasHands } from '../../engine/match.ts';
import { isAtSheet, nextOf, type Play } from '../../engine/session.ts';
import type { Scene } from '../../room/room.ts';
import { boardOf } from '../boards/index.ts';
import { useSurroundings } from '../context.ts';
import { KEYS } from '../keys.ts';
import type { Size } from '../size.ts';
import type { Bindings } from '../use-keys.ts';
import { Panel } from '../widgets/panel.tsx';
import { type Message, Screen, useBodySize } from '../widgets/screen.tsx';
import { Area, Column } from '../widgets/text.tsx';
import { ASIDE_TITLES, type Aside, boardSize } from './aside.ts';
import { carryOn, paceBindings, timeBindings } from './controls.ts';
import { HandOver, HandView, handLayout } from './hand-view.tsx';
import { Inspector } from './inspector.tsx';
import { type LogSource, RecentLog } from './log.tsx';
import { OddsPanel } from './odds-panel.tsx';
import { Result } from './result.tsx';
import { type Sitting, sightOf } from './sitting.ts';
import { messageOf, positionOf, statusOf } from './status.ts';
import { useHand } from './use-hand.ts';
import { useProgress } from './use-progress.ts';
import type { Viewpoint } from './use-viewer.ts';

interface TableScreenProps {
  readonly sitting: Sitting;
  readonly scene: Scene;
  readonly viewpoint: Viewpoint;
  readonly names: readonly string[];
  readonly aside?: Aside;
  /** The keys that open other pages. */
  readonly pages: Bindings;
  /** Makes a move, or asks first. It returns why not. */
  readonly play: (action: Play) => string | undefined;
}

/** A game being played: its board or its result, the viewer's hand, and a panel. */
export function TableScreen({
  sitting,
  scene,
  viewpoint,
  names,
  aside,
  pages,
  play,
}: TableScreenProps): ReactNode {
  const { host, settings } = useSurroundings();
  const body = useBodySize();
  const progress = useProgress(scene.animation);
  const [refusal, setRefusal] = useState<Message & { readonly scene: Scene }>();
  const { access } = sitting;
  const { session } = scene;
  const { match, history } = session;
  const { viewer, holdsCards, handOver } = viewpoint;
  const turn = history.now;
  const board = boardOf(match.game);
  const next = nextOf(session);
  const sight = sightOf(match, turn, viewer, names);
  const main = boardSize(body, aside);
  const [beside, below] = [body.columns - main.columns, body.rows - main.rows];
  const covered = aside !== undefined && beside + below === 0;
  const choosing = next.kind === 'choice' && viewer === next.seat && access.may('move');
  const hand = useHand(access, play, board.hand, sight, choosing && !covered);
  const outcome = next.kind === 'result' && session.phase === 'over' && progress === 1 ? next : undefined;
  // The log never gives away what the animation is about to show.
  const shownTurn = progress < 1 ? turn.previous : turn;
  const log = (last: LogSource['turn'], size: Size): ReactNode => (
    <RecentLog source={{ match, turn: last, viewer, names }} {...size} />
  );

  const drawTable = (): ReactNode => {
    if (outcome) return <Result match={match} turn={turn} outcome={outcome} sight={sight} />;
    const atSheet = isAtSheet(session) && progress === 1;
    const layout =
      holdsCards && board.hand && !atSheet ? handLayout(board.hand, names.length, main) : undefined;
    return (
      <>
        <Area columns={main.columns} rows={main.rows - (layout?.rows ?? 0)}>
          <board.Table
            {...sight}
            progress={progress}
            log={beside > 0 && !aside ? undefined : (size) => log(turn.previous, size)}
          />
        </Area>
        {layout &&
          (viewer === null ? (
            <HandOver name={handOver && names[handOver.seat]} {...layout} />
          ) : (
            <HandView {...hand} layout={layout} />
          ))}
      </>
    );
  };

  const drawAside = (size: Size): ReactNode => (
    <Panel title={aside ? ASIDE_TITLES[aside] : 'Log'} {...size}>
      {aside === 'odds' && <OddsPanel match={match} turn={shownTurn ?? turn} viewer={viewer} names={names} />}
      {aside === 'inspector' && <Inspector earlier={scene.earlier} session={session} viewer={viewer} />}
      {!aside && log(shownTurn, { columns: size.columns - 4, rows: size.rows - 2 })}
    </Panel>
  );

  const otherKey = (pressed: string): void => {
    const reason = Object.values(KEYS).find(
      ({ keys, elsewhere }) => elsewhere && keys.includes(pressed),
    )?.elsewhere;
    if (reason) setRefusal({ scene, text: reason, tone: 'warn' });
    else carryOn(access);
  };
  const status = (!history.ahead && hand.prompt) || statusOf(sitting, names, settings.speed);
  const own = board.facts?.(sight.view);
  const facts = history.ahead ? [...(own ?? []), positionOf(history)] : (own ?? [`turn ${turn.number}`]);
  // Until the end, the seed would tell hidden cards, and at a shared table the future.
  const seedIsKnown = outcome !== undefined || (!access.shared && !hasHands(match));
  const waitsBehind: Message | undefined =
    choosing && covered
      ? { text: 'Your turn: close this panel to see your cards.', tone: 'accent' }
      : undefined;
  const logRows = covered ? Math.min(3, body.rows - 12) : 0;
  return (
    <Screen
      title={match.game.title}
      facts={[
        ...facts.slice(0, -1),
        ...(sitting.facts ?? []),
        facts.at(-1),
        seedIsKnown && `seed ${match.seed}`,
      ]}
      message={
        hand.message ??
        (refusal?.scene === scene ? refusal : waitsBehind) ??
        // Whose turn it is waits for the animation of the last one to end.
        messageOf(scene, sitting, progress === 1 || status?.working ? status : undefined, body.columns - 3)
      }
      otherKey={otherKey}
      bindings={[
        ...hand.bindings,
        handOver && { key: 'reveal', run: handOver.lift },
        outcome && sitting.playAgain && { key: 'again', run: sitting.playAgain },
        outcome && sitting.leave && { key: 'menu', label: sitting.home, run: sitting.leave },
        ...paceBindings(access, names),
        ...(sitting.bindings ?? []),
        ...timeBindings(access, host),
        ...pages,
      ]}
    >
      {covered ? (
        <Column>
          {drawAside({ columns: body.columns, rows: body.rows - logRows })}
          {log(shownTurn, { columns: body.columns, rows: logRows })}
        </Column>
      ) : (
        <Box flexDirection={below > 0 ? 'column' : 'row'}>
          <Area {...main}>{drawTable()}</Area>
          {beside > 0 && <Box paddingLeft={1}>{drawAside({ columns: beside - 1, rows: body.rows })}</Box>}
          {below > 0 && drawAside({ columns: body.columns, rows: below })}
        </Box>
      )}
    </Screen>
  );
}
