import { expect, test } from 'vitest';
import { isPersonThere } from '../../source/classroom/seating.ts';
import { privateRandom } from '../../source/engine/chance.ts';
import { range } from '../../source/engine/lists.ts';
import { fakeClass } from '../support/class.ts';
import { planFor } from '../support/hosts.ts';
import { TRIES_ALL } from '../support/sample.ts';
import { KEY, Terminal } from '../support/terminal.ts';

const STEPS = 5 * Number(process.env.FUZZ_STEPS ?? 60);
const INPUTS = [
  ...'    bbddeggnpuwxyy12a',
  KEY.enter,
  KEY.enter,
  KEY.enter,
  KEY.esc,
  KEY.down,
  KEY.down,
  KEY.down,
  KEY.up,
  KEY.tab,
  KEY.right,
];
/** The lab can be reached, and must not run. */
const parts = {
  settings: { animation: false },
  workers: { threads: 1, simulate: () => new Promise(() => {}) },
};

test.each(range(TRIES_ALL ? 6 : 3))(
  'a teacher and four students who press keys at random break nothing: seed %i',
  async (seed) => {
    const random = privateRandom(seed, STEPS);
    const any = (all) => all[Math.floor(random() * all.length)];
    const { classroom, clock, enter, hostFor } = fakeClass({ mostTables: 3 });
    const arrive = async (name, role) => {
      const me = enter(name, role);
      return { me, terminal: await Terminal.open({ to: 'menu' }, { host: hostFor(me, parts) }) };
    };
    const people = [await arrive('Teacher', 'teacher')];
    for (const name of 'ABCD') people.push(await arrive(name));

    for (const _ of range(STEPS)) {
      const index = any([0, ...range(people.length)]);
      const { me, terminal } = people[index];
      if (index > 0 && (me.dismissed !== undefined || random() < 0.03)) {
        terminal.display.close();
        classroom.leave(me);
        people[index] = await arrive(me.name);
      } else if (random() < 0.02) await clock.advance(any([2000, 70_000]));
      else await terminal.press(any(INPUTS));

      const { members, tables, shown } = classroom.get();
      expect(people.map((each) => each.terminal.host.ended).filter(Boolean)).toEqual([]);
      for (const table of [shown?.table, ...members.map(({ place }) => place.get().table)])
        expect([undefined, ...tables]).toContain(table);
      for (const table of tables) {
        const seated = members.filter((member) => member.place.get().table === table).map(({ id }) => id);
        for (const { owner } of table.get().occupants.filter(isPersonThere)) expect(seated).toContain(owner);
      }
    }
  },
);

test.each([KEY.enter, 'w', 'e'])('the key %j on a table that has just closed says so', async (key) => {
  const { classroom, enter, hostFor } = fakeClass();
  const ann = enter('Ann');
  classroom.open(ann, planFor('dice', [], { seats: 2 }));
  const teacher = await Terminal.open({ to: 'menu' }, { host: hostFor(enter('Teacher', 'teacher')) });
  classroom.leave(ann);
  await teacher.press(key);
  expect(teacher.text).toMatch(/Your class[\s\S]*There is no table/);
});
