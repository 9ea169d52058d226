import { Classroom } from '../../source/classroom/classroom.ts';
import { privateRandom } from '../../source/engine/chance.ts';
import { USUAL_SETTINGS } from '../../source/presentation/settings.ts';
import { paceOf } from '../../source/room/pace.ts';
import { FakeClock } from './fake-clock.ts';
import { fakeHost } from './hosts.ts';
import { SAME_THREAD } from './same-thread.ts';

export const INVITATION = {
  address: '192.168.100.123',
  port: 2222,
  password: 'lemon-taxi-42',
  fingerprint: `SHA256:${'Ab3/'.repeat(11).slice(1)}`,
  loopback: false,
};

/** With `--web`, and the longest password that is ever made up. */
export const WEB_INVITATION = {
  ...INVITATION,
  password: 'lemon-tiger-robot-melon-42',
  web: { url: 'http://192.168.100.123:8080', port: 8080 },
};

/** A classroom on a fake clock, with no server. */
export function fakeClass({
  mostTables = 100,
  mostConnections = 500,
  clock = new FakeClock(),
  invitation = INVITATION,
  ...parts
} = {}) {
  const log = [];
  let seed = 6;
  const classroom = new Classroom({
    clock,
    mostTables,
    mostConnections,
    workers: SAME_THREAD,
    pace: () => paceOf(USUAL_SETTINGS),
    newSeed: () => ++seed,
    random: privateRandom(1, 1),
    log: (event) => log.push(event),
    ...parts,
  });
  const enter = (name, role = 'guest', address = '10.0.0.7') => {
    const dismiss = (reason) => {
      member.dismissed = reason;
      classroom.leave(member);
    };
    const member = classroom.enter({ name, role, address, dismiss });
    return member;
  };
  const hostFor = (me, parts) => {
    return fakeHost({
      clock,
      inClass: { classroom, me, invitation: me.role === 'teacher' ? invitation : undefined },
      rejoinCode: () => me.student?.code,
      ...parts,
    });
  };
  return { classroom, clock, log, enter, hostFor };
}
