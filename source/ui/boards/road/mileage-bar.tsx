import { Box, Spacer } from 'ink';
import { type ReactNode, useContext } from 'react';
import { round } from '../../../engine/text.ts';
import { type Size, shorten, widthOf } from '../../../presentation/fit.ts';
import { At, Span } from '../../components/text.tsx';
import { CAR_MODELS } from '../../graphics/art/cars.ts';
import { pixelArt, pure } from '../../graphics/drawing.tsx';
import { useTheme } from '../../theme/theme.ts';
import { drawCar, isUnderWay, type Pose, type RoadCar } from './car.ts';
import { carColumn, columnsFor, FINISH_COLUMNS } from './layout.ts';
import { RoadContext } from './road.tsx';
import { SeatLabel, Tag } from './tag.tsx';

/** A drive, a hit or a cure has so many pictures, so that they repeat from turn to turn. */
const FRAMES: number = 24;

function frameAt(share?: number): number | undefined {
  return isUnderWay(share) ? (Math.floor(share * FRAMES) + 0.5) / FRAMES : undefined;
}

const Car = pixelArt<Size & Pose & { readonly margin: number }>((canvas, pose) =>
  drawCar(canvas, CAR_MODELS[pose.rows - 1], pose, pose.margin),
);

interface TrailProps {
  readonly seat: number;
  /** For before the start, and for after the finish. Either may be empty. */
  readonly name: string;
  readonly miles: string;
  readonly stars: number;
}

const Trail = pure(({ seat, name, miles, stars }: TrailProps): ReactNode => {
  const { start, finish } = useContext(RoadContext);
  const { solid } = useTheme();
  return (
    <Box paddingX={1}>
      <Box width={start - 1}>
        <SeatLabel seat={seat} text={shorten(name, start - 2)} />
      </Box>
      <SeatLabel seat={seat} text={'*'.repeat(stars)} />
      <Span tone={solid ? 'silver' : 'frame'}>{'-'.repeat(finish - start - stars)}</Span>
      <Spacer />
      <SeatLabel seat={seat} text={miles} />
    </Box>
  );
});

interface MileageBarProps {
  readonly car: RoadCar;
  readonly goal: number;
}

/** One lane of a `Road`: a car as far along as its miles, with its tag beside it and its trail under it. */
export const MileageBar = pure(({ car, goal }: MileageBarProps): ReactNode => {
  const road = useContext(RoadContext);
  const { columns, laneRows, carColumns, carRows, graphed, start, finish } = road;
  const { seat, state, name } = car;
  const miles = String(round(car.miles, 1));
  const x = carColumn(car.miles, goal, road);
  const motion = { driving: frameAt(car.driving), hit: frameAt(car.hit), cure: frameAt(car.cure) };
  // Exhaust and sparks fly beyond the car.
  const margin = Object.values(motion).some(isUnderWay) ? carColumns + 2 : 0;
  // The tag says what the trail has no room for.
  const trailHasName = graphed && (carRows === 0 || widthOf(name) <= start - 2);
  const trailHasMiles = graphed && miles.length < columns - finish - FINISH_COLUMNS - 1;
  return (
    <Box flexDirection="column" width={columns} height={laneRows}>
      {carRows > 0 && (
        <>
          <At x={x - margin}>
            <Car
              columns={carColumns + 2 * margin}
              rows={carRows}
              margin={margin}
              seat={seat}
              state={state}
              {...motion}
            />
          </At>
          <Tag car={car} x={x} name={trailHasName ? '' : name} miles={trailHasMiles ? '' : miles} />
        </>
      )}
      {graphed && (
        <Trail
          seat={seat}
          name={trailHasName ? name : ''}
          miles={trailHasMiles ? miles : ''}
          stars={Math.max(0, columnsFor(car.miles, goal, road))}
        />
      )}
    </Box>
  );
});
