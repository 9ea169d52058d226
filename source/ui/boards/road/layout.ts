import { clamp } from '../../../engine/lists.ts';
import type { Size } from '../../../presentation/size.ts';
import { CAR_MODELS, type CarModel } from '../../graphics/art/cars.ts';

export const FINISH_COLUMNS: number = 2;
/** From the last cell of a graph to the edge: the finish, and the end of the last label. */
const LEAST_RUN_OFF: number = 3;
/** A car at the start may reach so many columns over the line. */
const OVERHANG: number = 4;
/** The ruler and the scenery get so many rows before the near verge gets one. */
const LEAST_VIEW: number = 4;
const MOST_SCENERY: number = 12;

interface Style {
  readonly carRows: number;
  /** Whether a row under each car holds its graph, or the lane's marking. */
  readonly lined: boolean;
  /** The rows that it needs above the lanes. */
  readonly above: number;
  /** Whether the last lane goes without its line, to save a row. */
  readonly kerbless?: boolean;
}

/** The grandest first. */
const STYLES: readonly Style[] = [
  { carRows: 5, lined: true, above: 7 },
  { carRows: 4, lined: true, above: 5 },
  { carRows: 3, lined: true, above: 3 },
  { carRows: 2, lined: true, above: 1 },
  { carRows: 2, lined: true, above: 1, kerbless: true },
  { carRows: 2, lined: false, above: 0 },
  { carRows: 1, lined: true, above: 1 },
  { carRows: 1, lined: false, above: 0 },
  { carRows: 0, lined: true, above: 0 },
];

export interface RoadLayout extends Style {
  /** Absent where there are only the lines of a graph. */
  readonly model?: CarModel;
  readonly laneRows: number;
  /** The row of the first lane. The ruler is just above it, and above that the scenery. */
  readonly top: number;
  /** The columns of the first mile and of the finish. */
  readonly start: number;
  readonly finish: number;
}

function lengthOf({ carRows }: Style): number {
  return CAR_MODELS[carRows - 1]?.sprite[0].length ?? 0;
}

function rowsOf({ carRows, lined, above, kerbless }: Style, cars: number): number {
  return above + cars * (carRows + Number(lined)) - (kerbless ? 1 : 0);
}

/** A graph grows by whole steps, and leaves room for a car behind the start. */
function graphColumns(cells: number, columns: number): number {
  return cells * Math.max(1, Math.floor((columns - Math.max(20, columns / 7)) / cells));
}

function styleFor(cars: number, { columns, rows }: Size, cells?: number): Style {
  const longest = Math.min(
    columns / 5,
    cells ? columns - graphColumns(cells, columns) - LEAST_RUN_OFF + OVERHANG : columns,
  );
  const suits = (style: Style): boolean => (cells ? style.lined && !style.kerbless : style.carRows > 0);
  const styles = STYLES.filter((style) => suits(style) && lengthOf(style) <= longest);
  return styles.find((style) => rowsOf(style, cars) <= rows) ?? styles.at(-1) ?? STYLES[STYLES.length - 1];
}

/** The rows, of those in `room`, that a road can make good use of. `cells` is the length of a graph, if it has one. */
export function roadRowsFor(cars: number, room: Size, cells?: number): number {
  const style = styleFor(cars, room, cells);
  return clamp(room.rows, cars, rowsOf({ ...style, above: MOST_SCENERY }, cars));
}

export function roadLayout(cars: number, size: Size, cells?: number, skyRows: number = 0): RoadLayout {
  const style = styleFor(cars, { ...size, rows: size.rows - skyRows }, cells);
  const laneRows = style.carRows + Number(style.lined);
  const spare = size.rows - rowsOf({ ...style, above: 0 }, cars);
  const nearVerge = (cells || !style.lined) && spare > Math.max(style.above, LEAST_VIEW) + skyRows ? 1 : 0;
  const length = cells ? graphColumns(cells, size.columns) : size.columns - lengthOf(style) - 8;
  const margins = size.columns - length;
  const runOff = cells
    ? clamp(margins - lengthOf(style) - 2, LEAST_RUN_OFF, Math.max(LEAST_RUN_OFF, margins * 0.4))
    : 6;
  const finish = size.columns - Math.floor(runOff);
  const model = CAR_MODELS[style.carRows - 1];
  return { ...style, model, laneRows, top: Math.max(0, spare - nearVerge), start: finish - length, finish };
}
