import { clamp } from '../../engine/lists.ts';
import { type Car, exact } from './car.ts';

export const GRAPH_CELLS: number = 50;
const GRAPH_LABELS: number = 10;

export function starsFor(miles: number, goal: number): number {
  return clamp(Math.floor(exact((miles * GRAPH_CELLS) / goal)), 0, GRAPH_CELLS);
}

export function graphLabels(goal: number): string {
  let line = '';
  for (let mark = 1; mark <= GRAPH_LABELS; mark++) {
    const label = String(exact((goal * mark) / GRAPH_LABELS));
    const column = (mark * GRAPH_CELLS) / GRAPH_LABELS - 2;
    // Labels too long to stand side by side are shown at every other mark.
    if (label.length < 5 || mark % 2 === 0) line = `${line.padEnd(column - 1)} ${label}`;
  }
  return line;
}

export function displayDistanceGraph(car: Car, goal: number): [labels: string, bar: string] {
  return [graphLabels(goal), '*'.repeat(starsFor(car.miles, goal)).padEnd(GRAPH_CELLS, '-')];
}
