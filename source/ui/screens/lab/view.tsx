import type { ReactNode } from 'react';
import { grouped } from '../../../engine/text.ts';
import { type LabState, labTitle } from '../../../lab/state.ts';
import { firstFitting, isNarrow, type Size, widthOf } from '../../../presentation/fit.ts';
import { rejoinFact } from '../../components/header.tsx';
import { type Message, Screen, useBodySize } from '../../components/screen.tsx';
import { useHost, useSize } from '../../context/screen.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { Drawing } from '../../graphics/drawing.tsx';
import type { Bindings } from '../../input/use-keys.ts';
import { drawDotPlot } from './dot-plot.ts';
import { drawHistogram } from './histogram.ts';
import { labLayout } from './layout.ts';
import { drawTrace } from './trace-graph.ts';
import { drawRuns, drawWinBars } from './win-bars.ts';

/** The charts' names, and how far the run has come. */
function drawTabs(canvas: Canvas, { pages, page, report, games, chart }: LabState): void {
  const all = pages.map((name) => ` ${name} `);
  const done = grouped(report.games);
  const [long, short] = [`${done} of ${grouped(games)} games`, `${done} games`];
  const showsAll = widthOf(all.join('')) + widthOf(`${grouped(games)} games `) < canvas.columns;
  let x = 0;
  all.forEach((name, index) => {
    if (index === page) x = canvas.text(x, 0, name, { color: 'key', bold: true, inverse: true });
    else if (showsAll) x = canvas.text(x, 0, name, { color: 'muted' });
  });
  if (chart.kind !== 'spread')
    canvas.before(canvas.columns, 0, firstFitting(canvas.columns - x - 1, long, short, done, ''), {
      bold: true,
    });
}

function drawLab(canvas: Canvas, state: LabState, narrow: boolean): void {
  const { chart, report, runs } = state;
  const layout = labLayout(canvas, state, narrow);
  drawTabs(canvas, state);
  if (layout.bars) drawWinBars(canvas.part(layout.bars), report);
  if (layout.runs) drawRuns(canvas.part(layout.runs), runs);
  if (!layout.chart) return;
  const part = canvas.part(layout.chart);
  if (chart.kind === 'trace') drawTrace(part, chart, report);
  else if (chart.kind === 'spread') drawDotPlot(part, chart, report);
  else drawHistogram(part, chart, runs[0].number);
}

function withMargins(canvas: Canvas): Canvas {
  return canvas.part({ x: 1, columns: canvas.columns - 2 });
}

/** Fills the body of a screen. It only draws, and is the same whoever looks. */
export function LabView({ state, ...size }: Size & { readonly state: LabState }): ReactNode {
  const narrow = isNarrow(useSize());
  return <Drawing {...size} draw={(canvas) => drawLab(withMargins(canvas), state, narrow)} />;
}

/** All that a narrow screen has room for under the rules. */
export function RunsView({ state, ...size }: Size & { readonly state: LabState }): ReactNode {
  return <Drawing {...size} draw={(canvas) => drawRuns(withMargins(canvas), state.runs)} />;
}

/** For the header. */
export function labFacts({ report, rules }: LabState): string[] {
  const players = `${report.players} players`;
  return [`seed ${report.seed}`, ...(rules.startsWith(players) ? [] : [players]), rules];
}

export function labMessage({ conclusion, running }: LabState): Message {
  return { text: conclusion, working: running };
}

/** The whole screen of somebody who follows another's lab. */
export function ShownLab({ state, keys }: { readonly state: LabState; readonly keys: Bindings }): ReactNode {
  const code = useHost().rejoinCode?.();
  return (
    <Screen
      title={labTitle(state)}
      facts={[...labFacts(state), code && rejoinFact(code)]}
      message={labMessage(state)}
      bindings={keys}
    >
      <LabView state={state} {...useBodySize()} />
    </Screen>
  );
}
