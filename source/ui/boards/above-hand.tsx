import type { ReactNode } from 'react';
import type { Kinds } from '../../engine/game.ts';
import { Drawing } from '../canvas/drawing.tsx';
import { useSize } from '../context.ts';
import { Area } from '../widgets/text.tsx';
import type { Board, BoardProps } from './board.ts';

/** For a board that does not draw `hand` on its own canvas. */
export function aboveHand<K extends Kinds>(Table: Board<K>['Component']): Board<K>['Component'] {
  return function AboveHand({ hand, ...props }: BoardProps<K>): ReactNode {
    const { columns, rows } = useSize();
    return (
      <>
        <Area columns={columns} rows={rows - (hand?.rows ?? 0)}>
          <Table {...props} />
        </Area>
        {hand && <Drawing columns={columns} rows={hand.rows} draw={hand.draw} />}
      </>
    );
  };
}
