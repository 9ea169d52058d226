import type { ReactNode } from 'react';
import type { MilleKinds } from '../../../games/mille-bornes/state.ts';
import { useSize } from '../../context/screen.ts';
import { Drawing } from '../../graphics/drawing.tsx';
import type { BoardProps } from '../board.ts';
import { momentOf } from './animation-state.ts';
import { drawHandEnd } from './hand-end.ts';
import { drawTable } from './table.ts';

export function MilleBoard(props: BoardProps<MilleKinds>): ReactNode {
  const { view, events, progress } = props;
  const moment = momentOf(props);
  const scored = view.stage === 'scored' && progress === 1 && events.find((event) => event.type === 'hand');
  return (
    <Drawing
      {...useSize()}
      draw={(canvas) => (scored ? drawHandEnd(canvas, scored, moment) : drawTable(canvas, moment))}
    />
  );
}
