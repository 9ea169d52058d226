// The baseline: the same classroom and screens, with one stock Ink instance for each client.

import { Classroom } from '../../source/classroom/classroom.ts';
import { race } from '../../source/games/race/index.ts';
import { OWN_CLOCK } from '../../source/host/clock.ts';
import { optionsFor } from '../../source/host/command-line/plans.ts';
import { newSeed } from '../../source/host/seeds.ts';
import { ClientStream } from '../../source/host/ssh/client-stream.ts';
import { SshServer } from '../../source/host/ssh/server.ts';
import { newHostKey } from '../../source/host/storage/server/host-key.ts';
import { paceOf } from '../../source/room/pace.ts';
import { USUAL_SETTINGS } from '../../source/ui/settings.ts';
import { SMALLEST } from '../../source/ui/size.ts';
import { fakeHost } from '../../test/support/hosts.ts';
import { SAME_THREAD } from '../../test/support/same-thread.ts';
import { mountStock } from './mount.tsx';

const options = await optionsFor(race, { deck: process.argv.at(-1) });
const parts = { clock: OWN_CLOCK, log: (): void => {} };
const classroom = new Classroom({
  ...parts,
  workers: SAME_THREAD,
  pace: () => paceOf(USUAL_SETTINGS),
  newSeed,
  random: Math.random,
  mostTables: 100,
  mostConnections: 500,
});

const server = new SshServer({
  ...parts,
  hostKey: newHostKey().text,
  welcome: async (client) => {
    const { user, command, size } = client;
    const stream = new ClientStream(client, OWN_CLOCK);
    const me = classroom.enter({ name: user, role: 'guest', address: '', dismiss: () => {} });
    const [verb, code] = command.split(' ');
    if (verb === 'race') classroom.open(me, { game: race, options, seats: 2, players: [] });
    else classroom.join(me, code);
    const host = fakeHost({
      clock: OWN_CLOCK,
      inClass: { classroom, me },
    });
    const write = (text: string): void => stream.write(text);
    const { press } = mountStock(host, { to: 'menu' }, size?.get() ?? SMALLEST, write, false);
    for await (const keys of stream.input()) press(String(keys));
  },
});
console.log(`Listening on 127.0.0.1:${(await server.listen('127.0.0.1', 0)).port}`);
