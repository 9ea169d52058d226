import type { ReactNode } from 'react';
import type { Viewer } from '../../../engine/game.ts';
import type { Action, Session } from '../../../engine/session.ts';
import { round, sentence } from '../../../engine/text.ts';
import { leftIn, type Size, shorten, widest } from '../../../presentation/fit.ts';
import { type Access, ODDS_HIDDEN } from '../../../room/access.ts';
import type { RoomState } from '../../../room/room.ts';
import { Panel } from '../../components/panel.tsx';
import { Column, Line, Span } from '../../components/text.tsx';
import { useShared, useSize } from '../../context/screen.ts';
import type { LogSource } from './log.tsx';
import { OddsPanel } from './odds-panel.tsx';

interface Difference {
  readonly path: string;
  readonly before: unknown;
  readonly after: unknown;
}

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function differences(before: unknown, after: unknown, path: string): Difference[] {
  if (before === after) return [];
  const resized = Array.isArray(before) && Array.isArray(after) && Math.abs(before.length - after.length) > 3;
  if (!isBranch(before) || !isBranch(after) || resized || 'name' in after) return [{ path, before, after }];
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].flatMap((key) =>
    differences(
      before[key],
      after[key],
      Array.isArray(after) ? `${path}[${key}]` : `${path}${path && '.'}${key}`,
    ),
  );
}

function written(value: unknown): string {
  const brief = (_: string, each: unknown): unknown =>
    isBranch(each) && 'name' in each ? each.name : typeof each === 'number' ? round(each) : each;
  return JSON.stringify(value, brief) ?? 'nothing';
}

function actionText({ type, ...rest }: Action, { match }: Session): string {
  const fields = Object.entries({ type, ...rest }).filter(([, value]) => value !== undefined);
  return `{ ${fields.map(([key, value]) => `${key}: ${written(key === 'step' ? match.game.notation.write(value) : value)}`).join(', ')} }`;
}

/** The reducer at work: the last action, and all that it changed which the viewer may know. */
function Inspector({ earlier, session, viewer }: RoomState & { readonly viewer: Viewer }): ReactNode {
  const { columns, rows } = useSize();
  const visible = ({ match, history, phase, autoplay }: Session): object => ({
    ...(match.game.rules.view(history.now.state, viewer) as object),
    history: { cursor: history.now.number },
    phase,
    autoplay,
  });
  const changes = earlier ? differences(visible(earlier), visible(session), '') : [];
  const room = rows - 3;
  const listed = changes.slice(0, changes.length > room ? room - 1 : room);
  const pathWidth = Math.min(widest(listed.map(({ path }) => path)), columns >> 1);
  const valueWidth = (columns - pathWidth - 5) >> 1;
  const beforeWidth = Math.min(widest(listed.map(({ before }) => written(before))), valueWidth);
  return (
    <Column>
      <Line tone="muted">state = reduce(state, action)</Line>
      <Line tone="key" bold>
        {shorten(
          session.action ? `action ${actionText(session.action, session)}` : 'No action yet: take a turn.',
          columns,
        )}
      </Line>
      <Line tone="muted">{session.action && (changes.length > 0 ? 'changed:' : 'changed nothing')}</Line>
      {listed.map(({ path, before, after }) => (
        <Line key={path}>
          {leftIn(path, pathWidth)}
          <Span tone="muted">{`  ${leftIn(written(before), beforeWidth)} → `}</Span>
          <Span tone="good">{shorten(written(after), columns - pathWidth - beforeWidth - 5)}</Span>
        </Line>
      ))}
      {listed.length < changes.length && <Line tone="muted">and {changes.length - listed.length} more</Line>}
    </Column>
  );
}

/** A panel that is open while the game goes on. */
export type SidePanel = 'odds' | 'inspector';

/** From this width a panel stands beside the board. */
const PANEL_FROM: number = 130;
const PANEL: Size = { columns: 74, rows: 12 };
const LEAST_BOARD: Size = { columns: 80, rows: 15 };
/** A graph can be narrow, and so leaves a board the columns that its cards need. */
const FULL_BOARD: number = 120;
const NARROWEST_ODDS: number = 42;

/** What a panel leaves to the board. Where it fits neither beside nor below, it covers the board instead. */
export function boardSize({ columns, rows }: Size, panel?: SidePanel): Size {
  if (!panel) return { columns, rows };
  const least = panel === 'odds' ? Math.min(FULL_BOARD, columns - NARROWEST_ODDS) : LEAST_BOARD.columns;
  if (columns >= PANEL_FROM) return { columns: Math.max(least, columns - PANEL.columns), rows };
  return { columns, rows: rows - PANEL.rows >= LEAST_BOARD.rows ? rows - PANEL.rows : rows };
}

const TITLES: Readonly<Record<SidePanel, string>> = {
  odds: 'Chance to win the whole game',
  inspector: 'Inspector',
};

interface TablePanelProps extends Size {
  readonly panel: SidePanel;
  readonly access: Access;
  readonly roomState: RoomState;
  readonly source: LogSource;
}

export function TablePanel({ panel, access, roomState, source, columns, rows }: TablePanelProps): ReactNode {
  const oddsHidden = useShared(access.oddsHidden);
  const odds = <OddsPanel {...source} turn={source.turn ?? roomState.session.history.now} />;
  return (
    <Panel title={TITLES[panel]} columns={columns} rows={rows}>
      {panel === 'odds' && (oddsHidden ? <Line tone="muted">{sentence(ODDS_HIDDEN)}</Line> : odds)}
      {panel === 'inspector' && <Inspector {...roomState} viewer={source.viewer} />}
    </Panel>
  );
}
