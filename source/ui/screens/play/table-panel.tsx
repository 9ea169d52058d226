import type { ReactNode } from 'react';
import type { Size } from '../../../presentation/fit.ts';
import type { Access } from '../../../room/access.ts';
import type { RoomState } from '../../../room/room.ts';
import { Panel } from '../../components/panel.tsx';
import { Inspector } from './inspector.tsx';
import type { LogSource } from './log.tsx';
import { OddsPanel } from './odds-panel.tsx';

/** A panel that is open while the game goes on. */
export type SidePanel = 'odds' | 'inspector';

/** From this width a panel stands beside the board. */
const PANEL_FROM: number = 130;
const PANEL: Size = { columns: 74, rows: 12 };
const LEAST_BOARD: Size = { columns: 80, rows: 15 };

/** What a panel leaves to the board. Where it fits neither beside nor below, it covers the board instead. */
export function boardSize({ columns, rows }: Size, panel?: SidePanel): Size {
  if (!panel) return { columns, rows };
  if (columns >= PANEL_FROM) return { columns: Math.max(LEAST_BOARD.columns, columns - PANEL.columns), rows };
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
  const { earlier, session } = roomState;
  return (
    <Panel title={TITLES[panel]} columns={columns} rows={rows}>
      {panel === 'odds' && (
        <OddsPanel {...source} hidden={access.oddsHidden} turn={source.turn ?? session.history.now} />
      )}
      {panel === 'inspector' && <Inspector earlier={earlier} session={session} viewer={source.viewer} />}
    </Panel>
  );
}
