// [STARTERS=30] npm run bench -- tournament [GAMES] [GAME]: GAMES is for each pair.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fieldOf } from '../source/cli/tournament/entries.ts';
import { localRunner } from '../source/cli/tournament/runner.ts';
import { TOURNAMENT_GAMES } from '../source/commands/flags.ts';
import { range } from '../source/engine/lists.ts';
import { grouped } from '../source/engine/text.ts';
import { GAMES_WITH_CHOICES, gameNamed } from '../source/games/index.ts';
import { withChoices } from '../source/tournament/play.ts';
import { scheduleOf } from '../source/tournament/schedule.ts';
import { Tournament } from '../source/tournament/tournament.ts';
import { heading, heapInUse, report } from './report.ts';

const STARTERS: number = Number(process.env.STARTERS ?? 30);
const CLI: string = 'dist/cli.js';
/** The first few thousand games are left out, since V8 is still compiling through them. */
const HEAP_AT: readonly number[] = [3000, 12_000, 30_000];
const MOST_GROWTH: number = 1.1;

const [games = String(TOURNAMENT_GAMES), only] = process.argv.slice(2);

function milepost(...args: string[]): string {
  return execFileSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });
}

/** In seconds. */
function timeWhole(id: string, folder: string, ...flags: string[]): number {
  const start = performance.now();
  const result: { games: number; standings: { games: number; forfeits: number }[] } = JSON.parse(
    milepost('tournament', id, folder, '--games', games, '--seed', '1', '--json', ...flags),
  );
  const seconds = (performance.now() - start) / 1000;
  if (result.standings.some(({ forfeits }) => forfeits > 0)) throw new Error('a starter forfeited a game');
  return seconds;
}

async function measureHeap(folder: string): Promise<void> {
  const [game] = GAMES_WITH_CHOICES;
  const terms = { game: game.id, options: withChoices(game, game.usualOptions), seed: 1 };
  const field = await fieldOf([join(folder, '0.py'), 'easy', 'normal'], {}, console.log);
  const { entries } = field;
  const heaps: number[] = [];
  let played = 0;
  const onPlayed = (): void => void (HEAP_AT.includes(++played) && heaps.push(heapInUse()));
  const draw = {
    terms,
    names: entries.map(({ name }) => name),
    games: Math.max(...HEAP_AT) / entries.length,
  };
  await new Tournament(draw, { ...localRunner(terms, field, {}), compare: undefined, onPlayed }).run();
  heading(`The heap, with a starter and two levels at ${game.title}`, `after ${HEAP_AT[0]} games`);
  for (const [index, ours] of heaps.entries()) {
    const what = `after ${grouped(HEAP_AT[index])} games`;
    if (index > 0) report({ what, unit: 'MB', ours, baseline: heaps[0], ratio: MOST_GROWTH });
  }
}

const folder: string = mkdtempSync(join(tmpdir(), 'milepost-bench-'));
try {
  const starter = milepost('starter', 'python');
  for (const entry of range(STARTERS)) writeFileSync(join(folder, `${entry}.py`), starter);
  const starts = grouped(2 * [...scheduleOf(STARTERS, Number(games))].length);
  heading(
    `${STARTERS} Python starters, ${games} games a pair, ${starts} starts, on ${availableParallelism()} cores`,
    'the same, with --unconfined',
  );
  for (const { id, title } of only ? [gameNamed(only)] : GAMES_WITH_CHOICES) {
    const [ours, baseline] = [timeWhole(id, folder), timeWhole(id, folder, '--unconfined')];
    report({ what: title, unit: 's', ours, baseline, ratio: 1.25 });
  }
  await measureHeap(folder);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
