import { range } from '../source/engine/lists.ts';
import { Guest } from '../test/support/ssh-client.ts';
import { sleep } from './child.ts';
import { SIZES } from './hall/crowd.ts';
import { heading, percentile, report } from './report.ts';
import { longDeck, type Served, startServer } from './server.ts';

const [TABLES, SECONDS, VISITS] = [20, 15, 1000];
const TIMEOUT_MS: number = 120_000;

const SERVE: string[] = ['--deck', longDeck()];

let guests = 0;

function arrive({ port }: Served, command: string | undefined, emulate: boolean): Promise<Guest> {
  return Guest.open(port, { command, emulate, user: `sam${++guests}`, size: SIZES[guests % SIZES.length] });
}

async function openTable(server: Served): Promise<{ code: string; players: Guest[] }> {
  const first = await arrive(server, 'race', true);
  const [, code] = await first.sees(/join ([A-Z]{4})/, TIMEOUT_MS);
  const players = [first, await arrive(server, `join ${code}`, true)];
  await Promise.all(players.map((player) => player.sees('turn 0', TIMEOUT_MS)));
  return { code, players };
}

/** Each of the two presses a key a second, and every key takes a turn. It times key to the new turn on screen. */
async function play(players: readonly Guest[], start: number): Promise<number[]> {
  const times: number[] = [];
  const end = start + SECONDS * 1000;
  for (let turn = 0; performance.now() < end; turn++) {
    await sleep(start + turn * 500 - performance.now());
    const player = players[turn % 2];
    const pressed = performance.now();
    player.type(' ');
    // A key that is still unanswered well after the end counts for as long as it has waited.
    await player.sees(new RegExp(`turn ${turn + 1}\\b`), end + 10_000 - pressed).catch(() => {});
    times.push(performance.now() - pressed);
  }
  return times;
}

/** A key flood, a stalled reader with a huge terminal, a long odds run, and hard computers. */
async function addNuisances({ port }: Served): Promise<void> {
  const nuisance = (command: string, size: number[] | null): Promise<Guest> =>
    Guest.open(port, { command, size, emulate: false });
  (await nuisance('race A B', [200, 50])).type(' uio'.repeat(500_000));
  (await nuisance('race bot bot --auto --speed fast', [9999, 9999])).client._sock.pause();
  await nuisance('odds race --games 100000000', [80, 24]);
  await nuisance('mille bot:hard bot:hard', null);
}

/** The 95th percentile of the keys' delays. */
async function load(server: Served, nuisances: boolean): Promise<number> {
  const tables = [];
  for (const _ of range(TABLES)) tables.push(await openTable(server));
  if (nuisances) await addNuisances(server);
  const start = performance.now() + 1000;
  const times = await Promise.all(
    tables.map(({ players }, index) => play(players, start + (index * 500) / TABLES)),
  );
  await server.stop();
  return percentile(times.flat(), 0.95);
}

/** Into the lobby, to a table or to watch; then out by q, or by dropping the connection. */
async function comeAndGo(server: Served, code: string, visits: number): Promise<number> {
  for (const round of range(visits / 10)) {
    const visit = async (index: number): Promise<void> => {
      const guest = await arrive(
        server,
        [undefined, 'dice', `watch ${code}`, 'mille Ann bot'][index % 4],
        false,
      );
      await guest.sees('quit', TIMEOUT_MS);
      if (round % 2) guest.type('q');
      else guest.drop();
      await guest.ended;
    };
    await Promise.all(range(10).map(visit));
  }
  await sleep(1000);
  return (await server.usage(true)).heap;
}

const quiet = await load(await startServer('dist/cli.js', SERVE), false);
const pestered = await load(await startServer('dist/cli.js', SERVE), true);
heading(
  `${2 * TABLES} players at a key a second beside nuisances, for ${SECONDS} s`,
  'the same without them',
);
report({
  what: 'key to changed screen, 95th percentile',
  unit: 'ms',
  ours: pestered,
  baseline: quiet,
  most: 100,
});

const server = await startServer('dist/cli.js', SERVE);
const { code } = await openTable(server);
const before = await comeAndGo(server, code, 100);
heading(`${VISITS} connects and disconnects`, 'the heap before them, after 100 to warm up');
report({
  what: 'the heap after them',
  unit: 'MB',
  ours: await comeAndGo(server, code, VISITS),
  baseline: before,
  ratio: 1.2,
});
await server.stop();
