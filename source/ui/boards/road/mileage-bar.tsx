import { Box, Spacer } from 'ink';
import { type ReactNode, useContext } from 'react';
import { sum } from '../../../engine/lists.ts';
import { round } from '../../../engine/text.ts';
import { isNarrow, type Size, shorten, widthOf } from '../../../presentation/fit.ts';
import { At, Badge, Span } from '../../components/text.tsx';
import { CAR_MODELS, SIGN_SKETCHES, type Sign } from '../../graphics/art/cars.ts';
import { pixelArt, pure } from '../../graphics/drawing.tsx';
import { type Paint, seatPaints } from '../../theme/paints.ts';
import { seatTone, useTheme } from '../../theme/theme.ts';
import { drawCar, isUnderWay, type Pose, type RoadCar } from './car.ts';
import { carColumn, columnsFor, FINISH_COLUMNS } from './layout.ts';
import { RoadContext } from './road.tsx';

const WORDS: Readonly<Record<Sign, readonly [word: string, on: Paint, tone: Paint]>> = {
  parked: ['PARKED', 'yellow', 'black'],
  reversing: ['REVERSE', 'orange', 'black'],
  outOfGas: ['OUT OF GAS', 'red', 'white'],
  flat: ['FLAT TIRE', 'red', 'white'],
  wrecked: ['WRECKED', 'red', 'white'],
  limited: ['MAX 50', 'white', 'red'],
};

/** Room for the exhaust between a car and what follows it, as a share of the car's length. */
const EXHAUST: number = 0.6;

/** Less of a name says no more than the car's colour does. */
const LEAST_NAME: number = 7;

/** Writing on the road, in a seat's colour. */
function SeatLabel({ seat, text }: { readonly seat: number; readonly text: string }): ReactNode {
  return (
    <Span tone={seatTone(seat)} paint={seatPaints(seat).body} bold>
      {text}
    </Span>
  );
}

const RoadSign = pixelArt<Size & { readonly sign: Sign }>((canvas, { sign, rows }) => {
  const sprite = CAR_MODELS[rows - 1].signs[sign];
  if (canvas.theme.solid) canvas.sprite(0, 2 * rows - sprite.length, sprite);
  else canvas.text(0, rows - 1, SIGN_SKETCHES[sign], { color: 'warn' });
});

/** One thing beside a car. Its width decides which side it goes on. */
interface Item {
  readonly key: string;
  readonly width: number;
  readonly element: ReactNode;
  readonly isPicture?: boolean;
}

function widthOfAll(items: readonly Item[]): number {
  return sum(items.map(({ width }) => width + 1));
}

/** The picture and the word of each of a car's signs. */
function signsOf({ state, limited, word, wordPaint }: RoadCar, rows: number, solid: boolean): Item[][] {
  const signs: Sign[] = [...(state === 'rolling' ? [] : [state]), ...(limited ? (['limited'] as const) : [])];
  return signs.map((sign) => {
    const [usual, on, tone] = WORDS[sign];
    const text = ` ${(sign === state && word) || usual} `;
    const width = (solid ? CAR_MODELS[rows - 1].signs[sign][0] : SIGN_SKETCHES[sign]).length;
    const badge = (
      <Badge key={sign} on={(sign === state && wordPaint) || on} tone={tone}>
        {text}
      </Badge>
    );
    return [
      { key: sign, width, element: <RoadSign columns={width} rows={rows} sign={sign} />, isPicture: true },
      { key: text, width: text.length, element: badge },
    ];
  });
}

interface TagProps {
  readonly car: RoadCar;
  /** The column of the car's left end. */
  readonly x: number;
  /** Either may be empty. */
  readonly name: string;
  readonly miles: string;
}

/** A car's signs, name and miles: ahead of it while they fit before the finish, and then behind it. */
function Tag({ car, x, name, miles }: TagProps): ReactNode {
  const { columns, carColumns, carRows, lined, finish } = useContext(RoadContext);
  const signs = signsOf(car, carRows, useTheme().solid);
  const exhaust = isUnderWay(car.driving) ? Math.round(carColumns * EXHAUST) : 0;
  const left = car.state === 'reversing' ? x : x - exhaust;
  const right = left + carColumns + exhaust;
  const [behind, ahead]: Item[][] = [[], []];
  const room = (): number[] => [left - widthOfAll(behind), finish - right - widthOfAll(ahead)];
  const place = (...items: Item[]): void => {
    const [before, after] = room();
    (after >= Math.min(widthOfAll(items), before) ? ahead : behind).push(...items);
  };
  // The name gives way, since miles that are cut short would read as other miles.
  const nameIn = (width: number): string =>
    width < Math.min(LEAST_NAME, widthOf(name)) ? '' : shorten(name, width);
  const captionIn = (width: number): string =>
    [nameIn(miles ? width - miles.length - 1 : width), miles].filter(Boolean).join(' ');
  const crowded =
    signs.length > 1 && widthOfAll(signs.flat()) + widthOf(captionIn(Infinity)) >= Math.max(...room());
  // On a narrow road, signs give way to the miles. The dashboard says the same.
  const fits = (items: readonly Item[]): boolean => {
    const [before, after] = room();
    const width = widthOfAll(items);
    const rest = after >= width ? [before, after - width] : [before - width, after];
    return !isNarrow({ columns }) || (width <= Math.max(before, after) && Math.max(...rest) > miles.length);
  };
  for (const [picture, word] of signs) {
    const forms = [carRows > 1 && !crowded ? [picture, word] : [word], [word], [picture]];
    place(...(forms.find(fits) ?? []));
  }
  const caption = captionIn(Math.max(...room()) - 1);
  if (caption)
    place({ key: 'caption', width: widthOf(caption), element: <SeatLabel seat={car.seat} text={caption} /> });
  // With no line between the lanes, the first car's words keep away from the second car.
  const wordRow = car.seat === 0 && !lined ? 0 : carRows >> 1;
  const boxed = ({ key, element, isPicture }: Item): ReactNode => (
    <Box key={key} flexShrink={0} marginTop={isPicture ? 0 : wordRow}>
      {element}
    </Box>
  );
  return (
    <Box height={carRows} marginLeft={left - widthOfAll(behind)} columnGap={1}>
      {behind.map(boxed).reverse()}
      <Box width={right - left} flexShrink={0} />
      {ahead.map(boxed)}
    </Box>
  );
}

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
  return (
    <Box paddingX={1}>
      <Box width={start - 1}>
        <SeatLabel seat={seat} text={shorten(name, start - 2)} />
      </Box>
      <SeatLabel seat={seat} text={'*'.repeat(stars)} />
      <Span tone="frame" paint="silver">
        {'-'.repeat(finish - start - stars)}
      </Span>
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
  const pose = { seat, state, driving: frameAt(car.driving), hit: frameAt(car.hit), cure: frameAt(car.cure) };
  // Exhaust and sparks fly beyond the car.
  const margin = [car.driving, car.hit, car.cure].some(isUnderWay) ? carColumns + 2 : 0;
  const stars = Math.max(0, columnsFor(car.miles, goal, road));
  // The tag says what the trail has no room for.
  const onTrail = {
    name: graphed && (carRows === 0 || widthOf(name) <= start - 2) ? name : '',
    miles: graphed && miles.length < columns - finish - FINISH_COLUMNS - 1 ? miles : '',
  };
  return (
    <Box flexDirection="column" width={columns} height={laneRows}>
      {carRows > 0 && (
        <>
          <At x={x - margin}>
            <Car {...pose} columns={carColumns + 2 * margin} rows={carRows} margin={margin} />
          </At>
          <Tag car={car} x={x} name={onTrail.name ? '' : name} miles={onTrail.miles ? '' : miles} />
        </>
      )}
      {graphed && <Trail seat={seat} {...onTrail} stars={stars} />}
    </Box>
  );
});
