import type { ReactNode } from 'react';
import type { Size } from '../../../presentation/size.ts';
import type { Access } from '../../../room/access.ts';
import type { RoomState } from '../../../room/room.ts';
import { Panel } from '../../components/panel.tsx';
import { Inspector } from './inspector.tsx';
import type { LogSource } from './log.tsx';
import { OddsPanel } from './odds-panel.tsx';
import type { SidePanel } from './side-panel.ts';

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
