import { Box } from 'ink';
import { Children, type Context, createContext, type ReactNode, useMemo } from 'react';
import type { Size } from '../../../presentation/fit.ts';
import { At, Column, Span } from '../../components/text.tsx';
import { pixelArt } from '../../graphics/drawing.tsx';
import { type RoadLayout, roadLayout } from './layout.ts';
import { drawRoadway, type Route } from './roadway.ts';

/** Tells each lane of the road that it is on. The default lets a lane be rendered alone. */
export const RoadContext: Context<RoadLayout> = createContext(roadLayout(1, { columns: 80, rows: 4 }, true));

const Roadway = pixelArt<Route>(drawRoadway);

interface RoadProps extends Size {
  readonly goal: number;
  /** Whether each car rides on the race's graph of `*` and `-`. */
  readonly graphed?: boolean;
  /** A `MileageBar` for each car. Each needs a row at least. */
  readonly children: ReactNode;
}

/** Scenery, mileposts and a finish line, in as much detail as there is room for. */
export function Road({ columns, rows, goal, graphed, children }: RoadProps): ReactNode {
  const lanes = Children.count(children);
  const layout = useMemo(
    () => roadLayout(lanes, { columns, rows }, graphed),
    [lanes, columns, rows, graphed],
  );
  return (
    <Box width={columns} height={rows} flexShrink={0} overflow="hidden">
      <Roadway {...layout} goal={goal} />
      <At y={layout.top}>
        <Column>
          <RoadContext value={layout}>{children}</RoadContext>
        </Column>
      </At>
      {/* A low road has no mileposts to say how long it is. */}
      {layout.top === 0 && !graphed && (
        <At x={columns - String(goal).length}>
          <Span paint="white" bold>
            {goal}
          </Span>
        </At>
      )}
    </Box>
  );
}
