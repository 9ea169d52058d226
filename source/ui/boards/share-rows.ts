import type { Size } from '../size.ts';
import { roadRows, roadScale } from '../widgets/road.tsx';
import { cardRows } from './drawn-card.tsx';

const USUAL_CARD: number = 9;
const WORDS_ALONE: number = 2;
const LEAST_LOG: number = 3;

export interface Shares {
  /** For the latest card and its words. */
  readonly card: number;
  readonly road?: 1 | 2;
  readonly log: number;
}

/** Shares out what the dashboards leave: first a card, then a short log, a road, and larger ones of each. */
export function shareRows({ columns, rows }: Size, lanes: number, hasLog: boolean): Shares {
  const leastLog = hasLog ? LEAST_LOG : 0;
  const usualCard = cardRows({ columns, rows: Math.min(rows, USUAL_CARD) }) || Math.min(rows, WORDS_ALONE);
  const road = roadScale(lanes, rows - usualCard - leastLog, columns);
  const besideRoad = rows - (road ? roadRows(lanes, road) : 0);
  const card = Math.max(usualCard, cardRows({ columns, rows: besideRoad - 2 * leastLog - 2 }));
  const left = besideRoad - card;
  // A row between the parts, where the log can spare it.
  return { card, road, log: hasLog ? left - Math.min(road ? 3 : 2, Math.max(0, left - LEAST_LOG)) : 0 };
}
