import { Fragment, type ReactNode } from 'react';
import type { Size } from '../size.ts';
import type { Face } from '../widgets/card.tsx';
import { Road, roadRows, roadScale, type Vehicle } from '../widgets/road.tsx';
import type { Part } from '../widgets/stack.tsx';
import { cardRows, DrawnCard, type Saying } from './drawn-card.tsx';

const USUAL_CARD: number = 9;
const LEAST_LOG: number = 3;

interface Lower extends Size {
  readonly cars: readonly Vehicle[];
  readonly goal: number;
  readonly face?: Face;
  readonly sayings: readonly Saying[];
  /** The rows that the sayings get when there is no room for the card. */
  readonly wordRows: number;
  readonly progress: number;
  readonly log?: (size: Size) => ReactNode;
}

/** Fills what the dashboards leave: first with the latest card, then a short log, a road, and larger ones of each. */
export function lowerParts({ columns, rows, cars, goal, wordRows, log, ...latest }: Lower): Part[] {
  const leastLog = log ? LEAST_LOG : 0;
  const usualCard = cardRows({ columns, rows: Math.min(rows, USUAL_CARD) });
  const card = (height: number): Part => [
    height,
    <DrawnCard key="card" {...latest} columns={columns} rows={height} />,
  ];
  const turns = (height: number): Part => [log ? height : 0, log?.({ columns, rows: height })];
  if (usualCard === 0) {
    const words = Math.min(rows, wordRows);
    const [logRows, lines] = turns(Math.min(rows - words, Math.max(LEAST_LOG, rows - words - 1)));
    return [[logRows + words, [logRows > 0 && <Fragment key="log">{lines}</Fragment>, card(words)[1]]]];
  }
  const scale = roadScale(cars.length, rows - usualCard - leastLog - 1, columns);
  const road = scale ? roadRows(cars.length, scale) : 0;
  const height = Math.max(usualCard, cardRows({ columns, rows: rows - road - 2 * leastLog - 2 }));
  const left = rows - road - height;
  return [
    [road, scale && <Road key="road" cars={cars} goal={goal} width={columns} scale={scale} />],
    card(height),
    // A row between the parts, where the log can spare it.
    turns(left - Math.min(scale ? 3 : 2, Math.max(0, left - LEAST_LOG))),
  ];
}
