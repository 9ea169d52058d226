import { expect, test } from 'vitest';
import { USUAL_SETTINGS } from '../../source/presentation/settings.ts';
import { faceOf } from '../../source/ui/boards/mille-bornes/faces.ts';
import { OpenHand } from '../../source/ui/screens/play/hand/all-hands.tsx';
import { Hand } from '../../source/ui/screens/play/hand/hand.tsx';
import { HandOver } from '../../source/ui/screens/play/hand/hand-over.tsx';
import { handLayout, rectOf } from '../../source/ui/screens/play/hand/layout.ts';
import { Reasons } from '../../source/ui/screens/play/hand/reasons.tsx';
import { CardsSeen } from '../../source/ui/screens/play/seen-page.tsx';
import { longMessage, MessageStart } from '../../source/ui/screens/play/status.tsx';
import { themeOf } from '../../source/ui/theme/theme.ts';
import { linesOf } from '../support/rendered.tsx';

const NO_COLOR = { color: false };
const CARDS = ['25', 'Stop', 'Accident', 'Roll', 'Repairs'].map((card, place) => ({
  face: faceOf(card),
  isNew: place === 3,
  whyNot: place === 0 ? 'you need Roll first' : undefined,
}));

const layoutFor = (columns, rows) =>
  handLayout({ tableRows: () => 10 }, 2, { columns, rows }, themeOf({ ...USUAL_SETTINGS, ...NO_COLOR }, 256));
const [ROW, LIST] = [layoutFor(98, 21), layoutFor(60, 15)];
const handIn = (layout, selected) =>
  linesOf(<Hand {...layout} cards={CARDS} selected={selected} explains />, NO_COLOR);

test('a hand gives each card a key, lowers what cannot be played, and says why', () => {
  const lines = handIn(ROW, 1);
  expect(lines).toHaveLength(ROW.rows);
  expect(lines[0]).toMatch(/^ +┏ 2 ━+┓ ╭ 3 ─+╮ ╭ 4 ─+ new ╮ ╭ 5 ─+╮$/);
  expect(lines[1]).toMatch(/^╭ 1 ╌+╮/);
  expect(lines.at(-1)).toBe(' Card 1 needs Roll first.');
});

test('with no room for cards, a hand is a list that runs down its columns', () => {
  expect(handIn(LIST).slice(0, 3)).toEqual([
    '  1  25 miles    [4] Roll NEW',
    ' [2] Stop        [5] Repairs',
    ' [3] Accident',
  ]);
});

test.each([
  [ROW, (digit) => `╭ ${digit} `],
  [LIST, (digit) => (digit === 1 ? ' 1 ' : `[${digit}]`)],
])('a card flies from where it lay', (layout, startOf) => {
  const lines = handIn(layout);
  for (const place of CARDS.keys()) {
    const { x, y } = rectOf(CARDS, place, layout);
    expect(lines[y].indexOf(startOf(place + 1))).toBe(x);
  }
});

test('each reason is one sentence, whole or left out, and that of the selected card comes first', () => {
  const [spare, limit] = ['you need Spare Tire first', 'it is over the speed limit'];
  const cards = [limit, spare, spare, undefined, spare, 'they are not rolling'].map((whyNot) => ({ whyNot }));
  expect(linesOf(<Reasons cards={cards} columns={75} rows={2} />)).toEqual([
    ' Cards 2, 3 and 5 need Spare Tire first. Card 1 is over the speed limit.',
    ' Card 6: they are not rolling.',
  ]);
  expect(linesOf(<Reasons cards={cards} selected={5} columns={50} rows={1} />)).toEqual([
    ' Card 6: they are not rolling.',
  ]);
});

test.each([ROW, LIST])('the hand-over names who is next, and is silent while a computer plays', (layout) => {
  const text = (name) => linesOf(<HandOver {...layout} name={name} />, NO_COLOR).join('\n');
  expect(text('Bob')).toMatch(/Hand-over.*\n.*Pass the keyboard to Bob\..*\n.*press v\..*\n.*for open hands/);
  expect(text()).not.toMatch(/\w/);
});

test("a watcher's chips run on to the next row, after the name of whoever is on turn", () => {
  const layout = { columns: 47, rows: 2, across: 4, nameColumns: 11, card: { columns: 11, rows: 1 } };
  const lines = linesOf(<OpenHand {...layout} side={0} name="Ann" onTurn cards={CARDS} />);
  expect(lines.map((line) => line.trim().split(/ {2,}/))).toEqual([
    ['▶Ann', '25 miles', 'Stop', 'Accident'],
    ['Roll', 'Repairs'],
  ]);
});

test("a long message loses no word, and leaves a narrow screen's two lines to it", () => {
  const message = longMessage({ text: 'Hint: play Roll, because you must.' }, 14);
  expect(linesOf(<MessageStart {...message} />)).toEqual([' Hint: play']);
  expect(message.last.text).toBe('Roll, because you must.');
});

test.each([
  [60, 6, /Stop +■ ■ ◆ · · +3 of 5/],
  [24, 8, /3 of 5.*\n.*2 unseen.*\n.*■ ■ ◆ · ·/],
])('the cards seen have a mark for each copy, at %ix%i', (columns, rows, marks) => {
  const groups = [
    { title: 'Hazards', cards: [{ outcome: 'Stop', name: 'Stop', copies: 5, gone: 2, held: 1 }] },
  ];
  expect(
    linesOf(<CardsSeen groups={groups} faceOf={faceOf} columns={columns} rows={rows} />, NO_COLOR).join('\n'),
  ).toMatch(marks);
});
