import { clamp } from '../../../engine/lists.ts';
import { GRAPH_CELLS, starsFor } from '../../../games/race/graph.ts';
import { isNarrow, type Size } from '../../../presentation/fit.ts';
import { CAR_MODELS } from '../../graphics/art/cars.ts';

export const FINISH_COLUMNS: number = 2;
/** From the last cell of a graph to the edge: the finish, and the end of the last label. */
const LEAST_RUN_OFF: number = 3;
/** A car at the start may reach so many columns over the line. */
const OVERHANG: number = 4;
/** The mileposts and the scenery get so many rows before the near verge gets one. */
const LEAST_VIEW: number = 4;
const MOST_SCENERY: number = 12;
/** A car may take a fifth of the road, and on any road so many columns. */
const SHORT_CAR: number = 11;
/** What a narrow road keeps for the names before the start, and for the finish. */
const NARROW_MARGINS: number = 15;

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

export interface RoadLayout extends Style, Size {
  readonly lanes: number;
  /** Whether each car rides on the race's graph of `*` and `-`. */
  readonly graphed: boolean;
  readonly laneRows: number;
  /** It is 0 where there are only the lines of a graph. */
  readonly carColumns: number;
  /** The row of the first lane. The mileposts are just above it, and above them the scenery. */
  readonly top: number;
  /** The columns of the first mile and of the finish. */
  readonly start: number;
  readonly finish: number;
}

function lengthOf({ carRows }: Style): number {
  return CAR_MODELS[carRows - 1]?.sprite[0].length ?? 0;
}

function rowsOf({ carRows, lined, above, kerbless }: Style, lanes: number): number {
  return above + lanes * (carRows + Number(lined)) - (kerbless ? 1 : 0);
}

/** A graph grows by whole steps, and leaves room for a car behind the start. A narrow one is scaled down. */
function graphColumns(columns: number): number {
  if (isNarrow({ columns })) return columns - NARROW_MARGINS;
  return GRAPH_CELLS * Math.max(1, Math.floor((columns - Math.max(20, columns / 7)) / GRAPH_CELLS));
}

function styleFor(lanes: number, { columns, rows }: Size, graphed: boolean): Style {
  const behindStart = graphed ? columns - graphColumns(columns) - LEAST_RUN_OFF + OVERHANG : columns;
  const suits = (style: Style): boolean => (graphed ? style.lined && !style.kerbless : style.carRows > 0);
  const styles = STYLES.filter(
    (style) => suits(style) && lengthOf(style) <= Math.min(Math.max(SHORT_CAR, columns / 5), behindStart),
  );
  return styles.find((style) => rowsOf(style, lanes) <= rows) ?? styles.at(-1) ?? STYLES[STYLES.length - 1];
}

/** The rows, of those in `room`, that a road can make good use of. */
export function roadRowsFor(lanes: number, room: Size, graphed: boolean = false): number {
  return clamp(room.rows, lanes, rowsOf({ ...styleFor(lanes, room, graphed), above: MOST_SCENERY }, lanes));
}

/** As much detail as there is room for, with at least `skyRows` for the scenery. */
export function roadLayout(
  lanes: number,
  { columns, rows }: Size,
  graphed: boolean = false,
  skyRows: number = 0,
): RoadLayout {
  const style = styleFor(lanes, { columns, rows: rows - skyRows }, graphed);
  const [carColumns, laneRows] = [lengthOf(style), style.carRows + Number(style.lined)];
  const spare = rows - rowsOf({ ...style, above: 0 }, lanes);
  const nearVerge = (graphed || !style.lined) && spare > Math.max(style.above, LEAST_VIEW) + skyRows ? 1 : 0;
  const length = graphed ? graphColumns(columns) : columns - carColumns - 8;
  const margins = columns - length;
  const runOff = graphed
    ? clamp(margins - carColumns - 2, LEAST_RUN_OFF, Math.max(LEAST_RUN_OFF, margins * 0.4))
    : 6;
  const [top, finish] = [Math.max(0, spare - nearVerge), columns - Math.floor(runOff)];
  const start = finish - length;
  return { ...style, columns, rows, lanes, graphed, laneRows, carColumns, top, start, finish };
}

/** The columns from the start that so many miles cover. */
export function columnsFor(miles: number, goal: number, { graphed, start, finish }: RoadLayout): number {
  if (graphed && miles > 0) return Math.floor((starsFor(miles, goal) * (finish - start)) / GRAPH_CELLS);
  return Math.round((miles / goal) * (finish - start));
}

/** The column of a car's left end. Past the goal, it stands across the finish. */
export function carColumn(miles: number, goal: number, layout: RoadLayout): number {
  const { columns, carColumns, start, finish } = layout;
  const nose =
    miles > goal ? finish + FINISH_COLUMNS + (carColumns >> 1) : start + columnsFor(miles, goal, layout);
  return clamp(nose, carColumns, columns) - carColumns;
}
