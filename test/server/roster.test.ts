import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ClassList } from '../../source/classroom/class-list.ts';
import { readClassList } from '../../source/classroom/class-list-reader.ts';
import { fakeClass } from '../support/class.ts';
import { planFor } from '../support/hosts.ts';
import { emptyHome, serve } from '../support/server.ts';
import { KEY } from '../support/terminal.ts';

const LONG = `Maximiliana ${'Wolfeschlegelstein'.repeat(4)}`;
const LIST = `Name\tUsername\nLee, Ann\tal7\nJosé Núñez\tjn\nSam Ray\ts1\nSam Ray\ts2\n${LONG}\tmw\n`;

function listedClass(text = LIST) {
  const room = fakeClass({ classList: new ClassList(readClassList(text)) });
  const { people, claims } = room.classroom;
  return { ...room, people, claims, queue: people.joinQueue, teacher: room.enter('Teacher', 'teacher') };
}

describe('a class with a list', () => {
  test('a stranger shows no name, and may ask the teacher, whom unlocking does not stand in for', () => {
    const { classroom, enter, queue, teacher, log } = listedClass();
    const zed = enter('rude');
    expect(() => classroom.rename(zed, 'Zed')).toThrow('not on the class list');
    classroom.rename(zed, 'zed');
    queue.lock(teacher, false);
    expect([zed.name, zed.place.get().hold]).toEqual(['Guest 2', 'unlisted']);
    expect(log.join()).not.toMatch(/rude|zed/i);
    queue.letIn(teacher, zed);
    expect(zed.student.name).toBe('zed');
  });

  test('the name that somebody came with counts as the first of the two', () => {
    const { classroom, enter } = listedClass();
    const zed = enter('Zed');
    classroom.rename(zed, 'zed');
    expect(zed.place.get().hold).toBe('unlisted');
  });

  test('the teacher lets somebody in by naming them', () => {
    const { classroom, enter, teacher } = listedClass();
    const [one, two] = [enter('x'), enter('y')];
    classroom.rename(one, 'Visitor', teacher);
    classroom.rename(two, 'ann lee', teacher);
    expect([one.student.name, two.student.listedAs]).toEqual(['Visitor', 'Ann Lee']);
  });

  test('a name changes only to a free one on the list', () => {
    const { classroom, enter } = listedClass();
    const [ann] = [enter('al7'), enter('jn')];
    expect(() => classroom.rename(ann, 'Rude')).toThrow('not on the class list');
    expect(() => classroom.rename(ann, 'jose nunez')).toThrow('already taken');
    classroom.rename(ann, 's2');
    expect([ann.name, enter('al7').student.name]).toEqual(['Sam Ray 2', 'Ann Lee']);
  });

  test('a second claimant waits, also for a student who was renamed, and gets the name on a word', () => {
    const { classroom, enter, claims, teacher, people } = listedClass();
    const ann = enter('al7');
    classroom.rename(ann, 'Annie', teacher);
    const second = enter('ann.lee');
    expect(second.place.get().hold).toBe('taken');
    classroom.leave(ann);
    claims.grant(teacher, claims.nextFor(teacher));
    expect(second.student).toMatchObject({ name: 'Annie', listedAs: 'Ann Lee' });
    const real = classroom.enter({ name: 'root', role: 'guest', address: '', dismiss() {}, hasCode: true });
    classroom.join(real, ann.student.code);
    expect(real.student).toBeUndefined();
    claims.grant(teacher, claims.nextFor(teacher));
    expect(real.student).toBe(ann.student);
    expect([...people.register.named()].filter(({ listedAs }) => listedAs)).toEqual([ann.student]);
  });

  test('of two claimants at a locked door, unlocking lets in one', () => {
    const { enter, queue, teacher } = listedClass();
    queue.lock(teacher, true);
    const both = [enter('al7'), enter('al7')];
    queue.lock(teacher, false);
    expect(both.map(({ place }) => place.get().hold)).toEqual([undefined, 'taken']);
  });

  test('a removed name comes back only through the teacher', () => {
    const { classroom, enter, queue, teacher } = listedClass();
    classroom.remove(teacher, enter('al7'));
    const ann = enter('al7');
    expect(ann.student).toBeUndefined();
    queue.letIn(teacher, ann);
    expect(ann.name).toBe('Ann Lee');
  });

  test('with no console, the players at a table cannot let a claimant in', () => {
    const { classroom, enter, claims, teacher } = listedClass();
    classroom.leave(teacher);
    const [ann, jose] = [enter('al7'), enter('jn')];
    classroom.join(jose, classroom.open(ann, planFor('mille', [], { seats: 2 })).code);
    classroom.leave(jose);
    enter('jn');
    expect(claims.get()).toEqual([]);
  });

  test('namesakes are told apart by their logins, or else come in turn', () => {
    const { classroom, enter } = listedClass();
    const sam = enter('sam.ray');
    expect(() => classroom.rename(sam, 'Sam Ray')).toThrow('several students');
    classroom.rename(sam, 's2');
    expect([sam.name, enter('s1').name]).toEqual(['Sam Ray 2', 'Sam Ray']);
    const plain = listedClass('Sam Ray\nSam Ray');
    expect([1, 2, 3].map(() => plain.enter('samray').student?.name)).toEqual([
      'Sam Ray',
      'Sam Ray 2',
      undefined,
    ]);
  });
});

describe('serve --roster', () => {
  function listFile(bytes) {
    const place = emptyHome();
    const path = join(place.home, 'list.csv');
    writeFileSync(path, bytes);
    return { place, path };
  }

  test('every way in asks the list, which a restart keeps', async () => {
    const { place, path } = listFile(Buffer.from(`\ufeff${LIST}`, 'utf16le'));
    const results = ['--results', join(place.home, 'results')];
    const first = await serve(['--roster', path, ...results], place);
    const ann = await first.guest('rude');
    await ann.sees('Not found on the class list');
    ann.type(`Ann Le${KEY.enter}`);
    await ann.sees('not on the class list');
    ann.type(`e${KEY.enter}`);
    await ann.sees(/Lobby +Ann Lee/);
    const jose = await first.guest('rude', 'mille Ruder --spoken');
    await jose.sees('Not found on the class list');
    jose.type('nunez, jose\r');
    await jose.sees('To come back as José Núñez');
    await (await first.guest('rude', 'dice s2')).sees('Sam Ray 2');
    await (await first.guest(LONG)).sees(/Lobby +Maximiliana/);
    expect(await first.run('lobby')).toMatchObject({
      status: 2,
      errors: expect.stringContaining('class list'),
    });
    expect((await first.run('--version')).status).toBe(0);
    expect(first.log).toContain('The class list has 5 names.');
    expect(first.log).not.toMatch(/rude/i);
    await first.stop('SIGKILL');

    const second = await serve(results, place);
    await (await second.guest('al7')).sees('already come under that name');
    await (await second.guest('s1')).sees(/Lobby +Sam Ray/);
    await (await second.guest('rude')).sees('Not found on the class list');
  });

  test("a browser's form is looked up too, and its code brings it back", async () => {
    const { place, path } = listFile(Buffer.from('José Núñez\r\nAnn Lee\r\n', 'latin1'));
    const server = await serve(['--roster', path, '--web', '0'], place);
    const jose = await server.webGuest('rude');
    await jose.sees('Not found on the class list');
    jose.type(`jose nunez${KEY.enter}`);
    const [, code] = await jose.sees(/Lobby +José Núñez.*rejoin (\S+)/);
    await (await server.webGuest('rude', { code })).sees(/Lobby +José Núñez/);
    await (await server.webGuest('Núñez, José')).sees('already come under that name');
    const phone = await server.webGuest('Zed');
    await phone.sees('asks the teacher.');
    await (await server.webGuest('lee ann')).sees(/Lobby +Ann Lee/);
  });

  test.each([
    ['PK\x03\x04xl/workbook.xml', 'an Excel workbook'],
    ['', 'it is empty'],
  ])('a file that is no list is refused: %#', async (bytes, cause) => {
    const { place, path } = listFile(bytes);
    const server = await serve(['--roster', path], place);
    expect(await server.ended).toBe(2);
    expect(server.log).toContain(cause);
  });
});
