import { describe, expect, test } from 'vitest';
import { isAtSheet } from '../../source/engine/session.ts';
import { KEYS } from '../../source/presentation/keys.ts';
import { planFor, playing } from '../support/hosts.ts';
import { SAME_THREAD } from '../support/same-thread.ts';
import { playedUntil } from '../support/sessions.ts';
import { KEY, Terminal } from '../support/terminal.ts';

const STILL = { settings: { animation: false } };

/** Hints that come at once, for a whole game of them. */
const BY_RULE = {
  ...SAME_THREAD,
  rank: async ({ game, choice }) => {
    const { move, reason } = await SAME_THREAD.advise({ ...choice, game, level: 'normal', stream: 0 });
    return { moves: [{ move, close: false }], reason };
  },
};

/** A script that deals these hands, and then these draws. */
function dealing(hands, draws) {
  return [...hands[0].flatMap((_, round) => hands.map((hand) => hand[round])), ...draws].join('\n');
}

const ANN = ['Roll', '100', 'Speed Limit', 'Extra Tank', 'Driving Ace', '200'];
const BOB = ['Spare Tire', 'Spare Tire', 'Repairs', 'Repairs', 'Gasoline', 'Gasoline'];
/** On the screen, Ann holds 25, 100, 200, Speed Limit, Roll, Driving Ace and Extra Tank. */
const mille = (second, bob = BOB) =>
  playing('mille', ['Ann', second], { script: dealing([ANN, bob], ['25', '50', '75']) });

describe('playing cards', () => {
  test('one key plays, and a card that cannot be played says why', async () => {
    const terminal = await Terminal.open(mille('bot:easy'), STILL);
    expect(terminal.text).toContain('Cards 1, 2 and 3 need Roll first.');
    await terminal.press('2');
    expect(terminal.text).toContain('Cannot play 100 miles: you need Roll first.');
    await terminal.press('5');
    expect(terminal.text).toMatch(/ROLLING[\s\S]*You play Roll/);
  });

  test.each([
    ['d and a digit', ['d', '5'], 'You discard Roll.'],
    ['arrows and x', [KEY.right, KEY.right, 'x'], 'You discard 100 miles.'],
    ['arrows and Enter', [KEY.left, KEY.left, KEY.left, KEY.enter], 'You play Roll'],
    ['a hazard with one target', ['4'], 'You give Sprocket a Speed Limit.'],
    ['a discard called off', ['d', KEY.esc, '5'], 'You play Roll'],
    ['Space and Enter alone', [' ', KEY.enter], 'Your turn, Ann.'],
  ])('%s', async (_, keys, result) => {
    const terminal = await Terminal.open(mille('bot:easy'), STILL);
    await terminal.press(...keys);
    expect(terminal.text).toContain(result);
  });

  test('a target is asked for when there is a choice', async () => {
    const terminal = await Terminal.open(
      playing('mille', ['Ann', 'bot', 'bot'], { script: dealing([ANN, BOB, Array(6).fill('75')], ['25']) }),
      STILL,
    );
    await terminal.hold('4', 2000);
    expect(terminal.footer).toContain('1 Sprocket · 2 Dynamo');
    await terminal.press('2');
    expect(terminal.text).toContain('You give Dynamo a Speed Limit.');
  });

  test('a held key plays one card, though a safety gives another turn; a second press plays two', async () => {
    const held = await Terminal.open(mille('bot:easy'), STILL);
    await held.hold('7', 3000);
    expect(held.text).toMatch(/│ +Extra Tank +││ +no safeties /);
    const twice = await Terminal.open(mille('bot:easy'), STILL);
    await twice.type('7');
    await twice.wait(300);
    await twice.type('7');
    await twice.wait(200);
    expect(twice.text).toMatch(/│ +Extra Tank +Driving Ace +│/);
  });

  test('a hint gives its reason and selects the card', async () => {
    const terminal = await Terminal.open(mille('bot:easy'), STILL);
    await terminal.press('h');
    const [, card] = terminal.text.match(/Hint: play (Roll|Speed Limit).*, because .+\./);
    await terminal.press(KEY.enter);
    expect(terminal.text).toContain(card === 'Roll' ? 'You play Roll' : 'You give Sprocket a Speed Limit');
  });

  test('driving in reverse is allowed, with a warning', async () => {
    const script = ['opponent reverse', ...Array(13).fill('move 50 miles')].join('\n');
    const terminal = await Terminal.open(playing('race', ['Ann', 'Bob'], { hand: true, script }), STILL);
    await terminal.press('v', '7', 'v');
    expect(terminal.text).toContain('Beware of cards 1, 2, 3, 4, 5, 6 and 7: you are in reverse');
  });
});

describe('the hand', () => {
  test('is sorted by kind, marks the card just drawn, and lowers what cannot be played', async () => {
    const terminal = await Terminal.open(mille('bot:easy'), STILL);
    expect(terminal.text).toMatch(/\n +▄4[ ▄]+5[ ▄]+6[ ▄]+7[ ▄]*\n +▄1 +new[ ▄]+2[ ▄]+3 /);
  });

  test.each([
    ['60x18', { size: [60, 18], ...STILL }],
    ['ASCII', { settings: { animation: false, ascii: true } }],
  ])('is a list in %s', async (_, options) => {
    const terminal = await Terminal.open(mille('bot:easy'), options);
    expect(terminal.text).toMatch(/ 1 {2}25 miles NEW +\[4\] Speed Limit +\[7\] Extra Tank/);
  });

  test.each([
    [256, /┃.▶ 4 +.┃/],
    ['none', /┏ 4 ━+┓/],
  ])('shows the selected card by its shape, with the palette %s', async (palette, mark) => {
    const terminal = await Terminal.open(mille('bot:easy'), { ...STILL, palette });
    expect(terminal.text).not.toMatch(mark);
    await terminal.press(...Array(4).fill(KEY.right));
    expect(terminal.text).toMatch(mark);
  });

  test('wraps a long hint, and a refusal takes its place', async () => {
    const script = dealing([Array(6).fill('25'), BOB], ['25']);
    const terminal = await Terminal.open(playing('mille', ['Ann', 'bot'], { script }), {
      size: [60, 18],
      ...STILL,
    });
    await terminal.press('h');
    expect(terminal.text).toMatch(/ Hint: .*\n(.*\n)?.*\w\. *\n Enter/);
    expect(terminal.text).not.toContain('…');
    await terminal.press('f');
    expect(terminal.text).toContain(KEYS.force.elsewhere.slice(0, 30));
    expect(terminal.text).not.toContain('Hint:');
    await terminal.press('h');
    expect(terminal.text).toContain('Hint:');
  });
});

describe('moments', () => {
  test('a coup fourré', async () => {
    const terminal = await Terminal.open(mille('bot:easy', ['Right of Way', ...BOB.slice(1)]), STILL);
    await terminal.press('4');
    expect(terminal.text).toMatch(/Way ★ coup[\s\S]*[▀▄][\s\S]*Sprocket stops Speed Limit with Right of Way/);
  });

  test("a computer's coup stays longer than an ordinary turn", async () => {
    const terminal = await Terminal.open(mille('bot:easy', ['Right of Way', ...BOB.slice(1)]));
    await terminal.press('4');
    await terminal.until('Sprocket stops');
    for (let tenth = 0; tenth < 15; tenth++) await terminal.wait(100);
    expect(terminal.text).toContain('Sprocket stops');
  });

  test.each([
    ['y', ' 1000'],
    ['n', 'Trip completed'],
  ])('the extension, answered with %s', async (key, result) => {
    const terminal = await Terminal.open(
      playedUntil(planFor('mille', ['Ann', 'Bob']), (turn) => turn.state.stage === 'extension'),
      STILL,
    );
    await terminal.press('v', ' ', key);
    expect(terminal.text).toContain(result);
  });

  test('under a hint the keys say what they do about the extension, and Enter follows it', async () => {
    const terminal = await Terminal.open(
      playedUntil(planFor('mille', ['Ann', 'Bob']), (turn) => turn.state.stage === 'extension'),
      STILL,
    );
    await terminal.press('v', ' ', 'h');
    expect(terminal.footer).toContain('Enter do that · y extend · n finish the hand');
    const finishes = terminal.text.includes('Hint: finish');
    await terminal.press(KEY.enter);
    expect(terminal.text).toContain(finishes ? 'Trip completed' : ' 1000');
  });

  test('a score sheet stays until its own key', async () => {
    const terminal = await Terminal.open(
      playedUntil(planFor('mille', ['Ann', 'bot']), (_, session) => isAtSheet(session)),
      STILL,
    );
    await terminal.hold(' ', 1000);
    await terminal.wait(60_000);
    expect(terminal.text).toMatch(/Score sheet, hand 1[\s\S]*Miles[\s\S]*Game so far/);
    await terminal.press('c');
    expect(terminal.header).toContain('hand 2');
  });

  test('a whole game against the computer, by hints, shows its seed only at the end', async () => {
    const terminal = await Terminal.open(playing('mille', ['Ann', 'bot:easy'], { seed: 4242 }), {
      ...STILL,
      workers: BY_RULE,
    });
    await terminal.until(/The winner is/, async () => {
      expect(terminal.text).not.toMatch(/4242|Hand-over/);
      await terminal.press(
        terminal.footer.includes('next hand') ? 'c' : terminal.footer.includes('hint') ? 'h' : ' ',
      );
      const advice = terminal.text.match(/Hint: (\w+)/)?.[1];
      if (advice)
        await terminal.press({ play: KEY.enter, discard: KEY.enter, extend: 'y', finish: 'n' }[advice]);
    });
    expect(terminal.header).toContain('seed 4242');
  });
});

describe('hidden cards', () => {
  test('people at one keyboard hand over, and cannot go back', async () => {
    const terminal = await Terminal.open(mille('Bob'));
    await terminal.hold(' ', 1000);
    expect(terminal.text).toContain('Pass the keyboard to Ann.');
    expect(terminal.screen.written).not.toContain('Driving');
    await terminal.press('v');
    expect(terminal.text).toContain('Driving');
    await terminal.press('5');
    expect(terminal.text).not.toContain('Driving');
    await terminal.press(' ', 'u', 'i', 'i', 'l', KEY.esc, KEY.enter);
    expect(terminal.text).toContain('Pass the keyboard to Bob.');
    expect(terminal.screen.written).not.toMatch(/Repairs|Gasoline/);
    await terminal.press('v');
    expect(terminal.text).toContain('Repairs');
  });

  test('one person against computers can go back, to their own last choice', async () => {
    const terminal = await Terminal.open(mille('bot:easy'), STILL);
    await terminal.press('5');
    await terminal.wait(5000);
    expect(terminal.header).toContain('86 cards left');
    await terminal.press('u');
    expect(terminal.text).toMatch(/88 cards left[\s\S]*Your turn, Ann/);
  });

  test('while a computer thinks, the move is on screen, a spinner turns and keys are answered', async () => {
    const terminal = await Terminal.open(mille('bot:hard'), {
      workers: { ...SAME_THREAD, advise: () => new Promise(() => {}) },
    });
    await terminal.press('5');
    await terminal.wait(10_000);
    expect(terminal.text).toMatch(/You play Roll[\s\S]*[⠀-⣿] Sprocket is thinking/);
    await terminal.press('?');
    expect(terminal.header).toContain('How to play');
  });
});
