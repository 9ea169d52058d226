import type { ReactNode } from 'react';
import { GRAPH_CELLS, graphLabels, starsFor } from '../../../games/race/graph.ts';
import { type RaceKinds, winnerOf } from '../../../games/race/rules.ts';
import { useSize } from '../../context/screen.ts';
import type { Canvas, Rect } from '../../graphics/canvas.ts';
import { Drawing } from '../../graphics/drawing.tsx';
import { within } from '../animation.ts';
import { type BoardProps, placeInHand } from '../board.ts';
import { SMALL_CARD } from '../cards/card.ts';
import { drawRoad } from '../road/road.ts';
import { driversAt, LANDED, playedIn } from './animation-state.ts';
import { drawDeck, drawEarlierCards, drawPlayed, onTheWay } from './cards.ts';
import { drawDashboard } from './dashboard.ts';
import { type RaceLayout, raceLayout } from './layout.ts';
import { linesFor } from './sentences.ts';

type Props = BoardProps<RaceKinds>;

/** Enough to fill the widest row of earlier cards. */
const TURNS_SHOWN: number = 12;

/** The latest turn's sentences, and under them the turns before it. */
function drawWords(canvas: Canvas, { sentences, log }: RaceLayout, props: Props): void {
  const { events, names, progress, drawLog, eventsBackTo } = props;
  const [played] = playedIn(events);
  const lines = linesFor(sentences, props, played);
  if (!played || progress >= LANDED)
    for (const [row, { text, ...style }] of lines.entries())
      canvas.text(sentences.x, sentences.y + row, text, style);
  const top = Math.max(log.y, sentences.y + lines.length);
  const rest = canvas.part({ ...log, y: top, rows: log.y + log.rows - top });
  if (drawLog) drawLog(rest);
  else
    drawEarlierCards(rest, playedIn(eventsBackTo(({ count }) => count === TURNS_SHOWN)).slice(0, -1), names);
}

/** The deck, and the latest card on its way to lie beside it. With no room for that, it goes to its car's dashboard. */
function drawCards(canvas: Canvas, { piles, dashboards }: RaceLayout, props: Props): void {
  const { events, hand, progress } = props;
  const [played] = playedIn(events);
  const share = within(progress, 0, LANDED);
  if (piles) {
    drawDeck(canvas.part(piles.deck));
    if (played && share === 1) drawPlayed(canvas.part(piles.played), played);
  }
  if (!played || share === 1) return;
  const held = placeInHand(canvas, hand);
  const dashboard = dashboards[played.owner];
  const overDashboard: Rect = {
    ...SMALL_CARD,
    x: dashboard.x + ((dashboard.columns - SMALL_CARD.columns) >> 1),
    y: 0,
  };
  const to = piles?.played ?? overDashboard;
  const from =
    held ??
    (played.type === 'draw' && piles ? piles.deck : { ...to, x: canvas.columns / 2, y: canvas.rows - 1 });
  drawPlayed(canvas.part(onTheWay(from, to, share)), played, held ? 1 : share);
}

function drawRace(canvas: Canvas, props: Props): void {
  const { hand } = props;
  const { goal } = props.view.course;
  const rows = canvas.rows - (hand?.rows ?? 0);
  const over = props.progress === 1 && winnerOf(props.view) >= 0;
  const layout = raceLayout({ columns: canvas.columns, rows }, canvas.theme.solid, over);
  const drivers = driversAt(props);
  for (const [seat, driver] of drivers.entries())
    drawDashboard(canvas.part(layout.dashboards[seat]), driver, goal);
  drawRoad(canvas.part(layout.road), {
    cars: drivers.map(({ onRoad }) => onRoad),
    goal,
    graph: { cells: GRAPH_CELLS, labels: graphLabels(goal), starsFor: (miles) => starsFor(miles, goal) },
  });
  drawWords(canvas, layout, props);
  hand?.draw(canvas.part({ y: rows }));
  drawCards(canvas, layout, props);
}

export function RaceTable(props: Props): ReactNode {
  return <Drawing {...useSize()} draw={(canvas) => drawRace(canvas, props)} />;
}
