import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { gameNamed } from '../../source/games/index.ts';
import { HAS_BROWSER, launch, PASSWORD, SIDEWAYS, UPRIGHT, Visitor, webClass } from '../support/browser.ts';
import { eventually } from '../support/eventually.ts';

const [dice, mille] = ['dice', 'mille'].map(gameNamed);
const QUESTION = { text: 'Does going first help?', answers: ['Yes, <b>a lot</b>', 'A little', 'No'] };
let browser = null;

beforeAll(async () => {
  if (HAS_BROWSER) browser = await launch();
  else console.warn('The tests of the web page are skipped: there is no chromium on PATH.');
});
afterAll(() => browser?.close());
const inBrowser = test.skipIf(!HAS_BROWSER);

/** Taps the first of these buttons whenever there is one, until something is so. */
async function tapUntil({ page }, selectors, isSo) {
  while (!isSo()) {
    const counts = await Promise.all(selectors.map((selector) => page.locator(selector).count()));
    const selector = selectors[counts.findIndex(Boolean)];
    // It may be gone before the finger lands.
    if (selector)
      await page
        .locator(selector)
        .first()
        .tap({ timeout: 1000 })
        .catch(() => {});
    else await page.waitForTimeout(20);
  }
}

inBrowser('a phone goes through the lesson by touch, beside an SSH student', async () => {
  const { classroom, teacher, guest, scanned, url, log } = await webClass();
  const { lesson } = classroom;
  const bob = await guest('bob', undefined, { password: PASSWORD });
  onTestFinished(() => bob.drop());
  await bob.sees('Lobby');
  lesson.ask(teacher, QUESTION);

  const ann = await Visitor.open(browser, scanned);
  const { page } = ann;
  await ann.picture('door');
  expect(page.url()).toBe(`${url}/`);
  expect(await page.getByLabel('password').isVisible()).toBe(false);
  await ann.join('Ann');
  await ann.tap(QUESTION.answers[0]);
  await ann.sees('Your answer: 1');
  expect(ann.size.columns).toBeGreaterThanOrEqual(40);
  expect(ann.size.rows).toBeGreaterThanOrEqual(20);
  expect(await page.locator('textarea').getAttribute('inputmode')).toBe('none');
  await ann.picture('vote');
  bob.type('3');
  await bob.sees('Your answer: 3');
  lesson.reveal(teacher);
  await ann.sees('The vote is over');
  await ann.picture('votes');

  classroom.seatEveryone(teacher, {
    game: dice,
    options: { ...dice.usualOptions, goal: 60 },
    seats: 2,
    games: 1,
  });
  const [table] = lesson.get().round.tables;
  const session = () => table.get().room.session;
  const rolling = setInterval(() => bob.type(' '), 60);
  onTestFinished(() => clearInterval(rolling));
  await tapUntil(ann, ['#pad .main'], () => session().history.now.number >= 2);
  await page.reload();
  await ann.button('Ann rolls').waitFor();
  expect(table.vacancies()).toEqual([]);
  expect(await page.locator('.xterm-rows').innerText()).not.toContain('Ann is back');
  await ann.picture('dice');
  await page.setViewportSize(SIDEWAYS);
  await eventually(() => expect(ann.size.columns).toBeGreaterThanOrEqual(60));
  expect(ann.size.rows).toBeGreaterThanOrEqual(18);
  await tapUntil(ann, ['[aria-label="Ann rolls"]'], () => session().phase === 'over');
  await ann.sees('last game');
  await ann.picture('result');
  await ann.tap('More');
  expect(await page.getByRole('button', { name: 'lobby' }).count()).toBe(1);
  classroom.show(teacher, { kind: 'pool' });
  await Promise.all([ann.sees('1 game'), bob.sees('1 game')]);
  await page.locator('#minor').waitFor({ state: 'hidden' });
  await ann.picture('pool');

  await ann.tap('More');
  await ann.tap('quit');
  await ann.button('Come back as Ann').waitFor();
  await ann.picture('left');
  await ann.tap('Come back as Ann');
  await ann.button('More').waitFor();
  expect(
    classroom
      .get()
      .members.map(({ name }) => name)
      .sort(),
  ).toEqual(['Ann', 'Teacher', 'bob']);
  expect(log.filter((line) => line.includes('fault'))).toEqual([]);
});

inBrowser('a phone types a name, and plays a hand of Mille Bornes', async () => {
  const { classroom, teacher, scanned } = await webClass();
  const ann = await Visitor.open(browser, scanned);
  await ann.join('Ann');
  await ann.sees('Lobby');
  await ann.picture('lobby');
  // Turned with no network, the old picture keeps its cells, and fits.
  const upright = ann.size;
  await ann.page.context().setOffline(true);
  await ann.page.getByText('Reconnecting…').waitFor();
  await ann.page.setViewportSize(SIDEWAYS);
  await eventually(async () =>
    expect((await ann.page.locator('.xterm-screen').boundingBox()).height).toBeLessThan(SIDEWAYS.height + 1),
  );
  await ann.sees('Change name');
  expect(ann.size).toEqual(upright);
  await ann.page.setViewportSize(UPRIGHT);
  await ann.page.context().setOffline(false);
  await ann.tap('Change name');
  await ann.page.getByLabel('Text for the screen').pressSequentially('Zoë <i>');
  await ann.picture('typing');
  expect(await ann.button('Send').count()).toBe(0);
  await ann.tap('done');
  await ann.sees(/Lobby.*Zoë <i>/);
  await ann.tap('Mille Bornes');
  await ann.tap('↓');
  await ann.tap('→');
  await ann.sees('at this keyboard only');
  await ann.picture('form');

  classroom.seatEveryone(teacher, { game: mille, options: { hands: 1 }, seats: 2, games: 1 });
  const [table] = classroom.lesson.get().round.tables;
  const session = () => table.get().room.session;
  const moves = [
    '[aria-label="do that"]',
    '#stage .choice:not(.faint)',
    '[aria-label="discard"]',
    '[aria-label$=" plays"]',
  ];
  await ann.button('discard').waitFor();
  await tapUntil(ann, moves, () => session().history.now.number >= 6);
  await ann.button('discard').waitFor();
  await ann.picture('mille');
  await ann.tap('More');
  await ann.picture('more');
  await ann.tap('More');
  // New buttons wait a moment for fingers, which a whole hand has no time for.
  await ann.page.addStyleTag({ content: '#pad button { animation: none !important }' });
  await tapUntil(ann, moves, () => session().phase === 'over');
  await ann.sees('Trip completed');
  await ann.picture('sheet');
});

inBrowser('a laptop gets in with the keyboard alone, and back in after a break in the network', async () => {
  const { classroom, teacher, url } = await webClass();
  const lines = [];
  const ann = await Visitor.open(browser, url, {
    viewport: { width: 1280, height: 680 },
    hasTouch: false,
    isMobile: false,
    prepare: (page) => page.routeWebSocket(/./, (line) => lines.push([line, line.connectToServer()])),
  });
  const { page } = ann;
  await page.keyboard.type('Ann');
  await page.keyboard.press('Tab');
  await page.keyboard.type('wrong\n');
  await page.getByText('That is not the password.').waitFor();
  await page.keyboard.type(`${PASSWORD}\n`);
  await page.getByText('Start a game').waitFor();
  expect(ann.size.columns).toBeGreaterThanOrEqual(80);
  expect(ann.size.rows).toBeGreaterThanOrEqual(24);
  await ann.picture('laptop');
  // A seam between two blocks would be a line of its own colour, one pixel wide.
  const seams = await page.locator('#screen canvas').evaluate((canvas, { columns, rows }) => {
    const lines = [...document.querySelectorAll('.xterm-rows > div')].map((row) => row.textContent);
    const row = lines.findIndex((line) => line.includes('▀▀▀'));
    const [width, height] = [canvas.width / columns, canvas.height / rows];
    const from = [lines[row].indexOf('▀▀▀') * width, row * height].map(Math.round);
    const { data } = canvas.getContext('2d').getImageData(...from, Math.floor(3 * width), 1);
    const pixels = [...new Uint32Array(data.buffer)];
    return pixels.filter((pixel, at) => !pixel || (pixel !== pixels[at - 1] && pixel !== pixels[at + 1]));
  }, ann.size);
  expect(seams).toEqual([]);

  for (const end of lines.at(-1)) await end.close();
  await page.getByText('Reconnecting…').waitFor();
  classroom.lesson.ask(teacher, QUESTION);
  await ann.button('No').waitFor();
  await page.keyboard.press('2');
  await page.getByText('Your answer: 2').waitFor();
  expect(classroom.get().members.map(({ name }) => name)).toEqual(['Teacher', 'Ann']);
});

inBrowser('a screen reader gets the lesson in words', async () => {
  const { classroom, teacher, scanned } = await webClass();
  classroom.lesson.ask(teacher, QUESTION);
  const ann = await Visitor.open(browser, scanned);
  const { page } = ann;
  await page.getByLabel('screen reader').tap();
  await ann.join('Ann');
  await page.getByRole('log').getByText(QUESTION.answers[0]).waitFor();
  await page.keyboard.type('3\n');
  await page.getByRole('log').getByText('Your answer: 3').waitFor();
  expect(await page.locator('.xterm').count()).toBe(0);
  await ann.picture('words');
});
