import { expect, test } from 'vitest';
import { ButtonPad } from '../../source/presentation/button-pad.ts';
import { playing } from '../support/hosts.ts';
import { Terminal } from '../support/terminal.ts';

async function withButtons(route) {
  const sent = [];
  const pad = new ButtonPad((buttons) => sent.push(buttons));
  const terminal = await Terminal.open(route, { pad, settings: { animation: false } });
  const button = (label) => sent.at(-1).buttons.find((each) => each.label === label);
  const labels = (place) => sent.at(-1).buttons.flatMap((each) => (each.place === place ? each.label : []));
  return { terminal, sent, button, labels, tap: (label) => terminal.type(button(label).keys) };
}

const dealt = (names, ...cards) =>
  playing('mille', names, {
    script: [
      ...cards,
      ...Array(20 - cards.length)
        .fill(['100', '25', '50'])
        .map((each, at) => each[at % 3]),
    ].join('\n'),
  });

test('the main button moves the game on, and the minor ones are out of its way', async () => {
  const { labels, tap, terminal, sent } = await withButtons(playing('dice', ['Ann', 'Bob']));
  expect(labels('main')).toEqual(['Ann rolls']);
  expect(labels('row')).toEqual([]);
  expect(labels('more')).toEqual(expect.arrayContaining(['log', 'settings', 'help', 'quit']));
  await tap('Ann rolls');
  expect(labels('main')).toEqual(['Bob rolls']);
  const count = sent.length;
  await terminal.resize(100, 30);
  expect(sent).toHaveLength(count);
});

test('each entry of a menu is a button, and a form has its arrows and its field', async () => {
  const { labels, tap, terminal, sent } = await withButtons({ to: 'menu' });
  expect(labels('row')).toEqual([]);
  await tap('Settings');
  expect(labels('row')).toEqual(['←', '→', '↑', '↓', 'back']);
  await tap('→');
  expect(terminal.host.settings.get().theme).toBe('light');
  await tap('back');
  await tap('Five Dice');
  for (let row = 0; row < 5 && !sent.at(-1).typing; row++) await tap('↓');
  expect(sent.at(-1).typing).toBe(true);
  await tap('back');
  expect(sent.at(-1).typing).toBe(false);
});

test('each card is a button, and quick taps are not taken for a held key', async () => {
  const { labels, tap, button, terminal } = await withButtons(dealt(['Ann', 'Bob'], 'Roll'));
  await tap('view my cards');
  expect(labels('choice')).toHaveLength(7);
  expect(button('Roll')).toMatchObject({ isFaint: false, shown: expect.stringMatching(/^\d$/) });
  expect(button('100 miles').isFaint).toBe(true);
  await tap('discard');
  await tap('cancel');
  await tap('discard');
  expect(button('100 miles').isFaint).toBe(false);
  await tap('100 miles');
  expect(terminal.text).toContain('Pass the keyboard to Bob');
});

test("the cards keep their places during another's turn, and do nothing", async () => {
  const { labels, tap, sent, terminal } = await withButtons(dealt(['Ann', 'bot'], 'Roll'));
  await tap('Roll');
  const cards = sent.at(-1).buttons.filter(({ place }) => place === 'choice');
  expect(cards.map(({ isIdle }) => isIdle)).toEqual(Array(6).fill(true));
  const before = terminal.text;
  await tap(labels('choice')[0]);
  expect(terminal.text).toBe(before);
});

test("a number is typed in the page's field, which sends the whole of its text each time", async () => {
  const { tap, terminal, sent } = await withButtons({ to: 'menu' });
  await tap('Five Dice');
  for (let row = 0; row < 20 && !/▶ Goal/.test(terminal.text); row++) await tap('↓');
  expect(sent.at(-1).typing).toBe(true);
  for (const text of ['7', '73']) await terminal.type(`\x1b[F\x15\x1b[200~${text}\x1b[201~`);
  await tap('↓');
  expect(terminal.text).toMatch(/Goal +◂ 73\b/);
});

test('each target is a button', async () => {
  const { labels, tap } = await withButtons(dealt(['Ann', 'Bob', 'Cy'], 'Speed Limit'));
  await tap('view my cards');
  await tap('Speed Limit');
  expect(labels('choice')).toEqual(['Bob', 'Cy']);
});

test('a tap on a button that has gone does nothing, and nor does any tap without buttons', async () => {
  const { button, tap, terminal } = await withButtons({ to: 'menu' });
  const late = button('Settings').keys;
  await tap('Five Dice');
  const plain = await Terminal.open({ to: 'menu' });
  for (const each of [terminal, plain]) {
    const before = each.text;
    await each.type(late);
    expect(each.text).toBe(before);
  }
});
