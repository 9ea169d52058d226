import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { playContest, programEntrant } from '../source/agents/entrant.ts';
import type { Program } from '../source/agents/program.ts';
import type { Game } from '../source/engine/game.ts';
import { range } from '../source/engine/lists.ts';
import { GAMES } from '../source/games/index.ts';
import { findSandbox } from '../source/programs/find-sandbox.ts';
import { commandFor } from '../source/programs/languages.ts';
import { ProgramFile } from '../source/programs/program.ts';
import { heading, percentile, report } from './report.ts';

const FILES: readonly string[] = ['test/fixtures/programs/first.py', 'source/starters/player.js'];
const ROUNDS: number = 7;
const MOVES: number = 3000;

/** Plays games between two programs until they have made enough moves. */
async function play(
  game: Game,
  programs: readonly Program[],
  isEnough: (games: number) => boolean,
): Promise<number> {
  const options = { ...(game.usualOptions as object), hand: true };
  const entrants = programs.map((program) => programEntrant(program, 'my'));
  let games = 0;
  while (!isEnough(games)) {
    const { forfeit } = await playContest({ game, options, seed: games++, entrants });
    if (forfeit) throw forfeit.error;
  }
  return games;
}

interface Exchange {
  readonly seat: number;
  readonly lines: string;
}

/** The same program, whose lines up to each answer are added to `exchanges`. */
function recorded(program: Program, seat: number, exchanges: Exchange[]): Program {
  let lines = '';
  return {
    tell: (message) => {
      lines += `${JSON.stringify(message)}\n`;
      program.tell(message);
    },
    ask: (message, most) => {
      exchanges.push({ seat, lines: `${lines}${JSON.stringify(message)}\n` });
      lines = '';
      return program.ask(message, most);
    },
    flush: () => program.flush(),
    stop: () => program.stop(),
  };
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function measure(game: Game, file: string): Promise<void> {
  const sandbox = findSandbox();
  const [programs, unconfined] = [sandbox, findSandbox(true)].map((each) =>
    range(2).map(() => new ProgramFile(file, each)),
  );
  const exchanges: Exchange[] = [];
  const recorders = programs.map((program, seat) => recorded(program, seat, exchanges));
  const games = await play(game, recorders, () => exchanges.length >= MOVES);
  const [command, ...args] = commandFor(file, sandbox.interpreters);
  const bare = range(2).map(() => spawn(command, args));
  const exchange = async (): Promise<void> => {
    for (const { seat, lines } of exchanges) {
      bare[seat].stdin.write(lines);
      await once(bare[seat].stdout, 'data');
    }
  };
  await exchange();
  await play(game, unconfined, (played) => played === games);
  const [ours, free, baseline]: number[][] = [[], [], []];
  for (const _ of range(ROUNDS)) {
    ours.push(await timed(() => play(game, programs, (played) => played === games)));
    free.push(await timed(() => play(game, unconfined, (played) => played === games)));
    baseline.push(await timed(exchange));
  }
  await Promise.all([...programs, ...unconfined].map((program) => program.stop()));
  for (const child of bare) child.stdin.end();
  const perMove = (times: number[]): number => (1000 * percentile(times, 0.5)) / exchanges.length;
  const what = `${game.title}, ${file.split('/').at(-1)}`;
  report({ what, unit: 'µs', ours: perMove(ours), baseline: perMove(baseline), ratio: 3 });
  report({
    what: '  against the same, unconfined',
    unit: 'µs',
    ours: perMove(ours),
    baseline: perMove(free),
    ratio: 1.1,
  });
}

heading("A program's move, with the rules' work", 'the same lines, written ready-made to the same program');
for (const game of GAMES.filter(({ publicFormat }) => publicFormat)) {
  for (const file of FILES) await measure(game, file);
}
