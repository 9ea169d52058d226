import type { ReactNode } from 'react';
import type { MilleKinds } from '../../../games/mille-bornes/state.ts';
import { Drawing } from '../../canvas/drawing.tsx';
import { useSize } from '../../context.ts';
import type { BoardProps } from '../board.ts';
import { drawHandEnd } from './hand-end.ts';
import { momentOf } from './moment.ts';
import { drawTable } from './table.ts';

export function MilleBoard(props: BoardProps<MilleKinds>): ReactNode {
  const { view, events, progress } = props;
  const moment = momentOf(props);
  const scored = view.stage === 'scored' && progress === 1 && events.find((event) => event.type === 'hand');
  return (
    <Drawing
      shared={props.shared}
      {...useSize()}
      draw={(canvas) => (scored ? drawHandEnd(canvas, scored, moment) : drawTable(canvas, moment))}
    />
  );
}
