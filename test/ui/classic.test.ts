import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { jump } from '../../source/engine/match.ts';
import { openSession } from '../../source/engine/session.ts';
import { playing } from '../support/hosts.ts';
import { playedUntil } from '../support/sessions.ts';
import { KEY, Terminal } from '../support/terminal.ts';

const STILL = { settings: { animation: false } };
const script = (name) => readFileSync(`test/fixtures/${name}.script.txt`, 'utf8');
const edges = () => playing('race', ['Ann', 'Bob'], { script: script('race-edges') });
const beatles = () =>
  playing('dice', ['John', 'Paul', 'George', 'Ringo'], { script: script('dice-beatles') });

describe('a race', () => {
  test('shows each edge of the rules, from the start to the winner', async () => {
    const terminal = await Terminal.open(edges(), STILL);
    await terminal.type(' ');
    expect(terminal.text).toContain("Nothing happens: Ann's car is in park.");
    await terminal.type(' ');
    expect(terminal.text).toMatch(/┏━ ▶ Ann .* HIT! ┓[\s\S]*\[R\]/);
    await terminal.type(' ');
    expect(terminal.text).toMatch(
      /17\.5 gal[\s\S]*Ann +-{50}\D+-50[\s\S]*Ann is 50 miles behind the start line/,
    );
    await terminal.type(' '.repeat(19));
    expect(terminal.text).toMatch(
      /Ann +\*{7}-{43}\D+150\n[\s\S]*Bob +\*{50}\D+1000[\s\S]*exactly on the line/,
    );
    const [labels, bar] = [' 900 ', '*'].map((part) =>
      terminal.screen.lines.find((line) => line.includes(part)),
    );
    expect(labels.slice(bar.indexOf('*')).trimEnd()).toBe(
      '   100  200  300  400  500  600  700  800  900  1000',
    );
    await terminal.type('    ');
    expect(terminal.text).toMatch(/The winner is Bob, after 26 turns[\s\S]*Miles +200 +1020/);
  });

  test('turns the card over, and then moves the miles by degrees', async () => {
    const terminal = await Terminal.open(
      playing('race', ['Ann', 'Bob'], { script: 'roll\nroll\nmove 200 miles' }),
    );
    await terminal.type('     ');
    expect(terminal.text).not.toContain('200 miles');
    const miles = new Set();
    await terminal.until(/\*{10}\D+200\n/, async () => {
      miles.add(Number(terminal.text.match(/Ann +[*-]{50}\D+(\d+)/)[1]));
      await terminal.wait(40);
    });
    expect(miles.size).toBeGreaterThan(8);
    expect([...miles]).toEqual([...miles].sort((a, b) => a - b));
  });

  test.each([
    [60, 18, 50],
    [80, 24, 50],
    [120, 34, 100],
    [179, 50, 150],
  ])('at %i by %i has one ruler, over lines of %i cells', async (columns, rows, cells) => {
    const terminal = await Terminal.open(
      playing('race', ['Ann', 'Bob'], { script: 'roll\nroll\nmove 200 miles' }),
      STILL,
    );
    await terminal.resize(columns, rows);
    await terminal.type('   ');
    const rulers = terminal.screen.lines.filter((line) => line.includes(' 900 '));
    const line = terminal.screen.lines.find((each) => each.includes('*'));
    expect(rulers).toHaveLength(1);
    expect(line.match(/\*+-+/)[0]).toBe('*'.repeat(cells / 5).padEnd(cells, '-'));
    expect(rulers[0].indexOf('200') + 1).toBe(line.lastIndexOf('*'));
  });

  test("says that the score sheet's miles are points", async () => {
    const terminal = await Terminal.open(
      playing('race', ['Ann', 'Bob'], { script: script('race-edges'), score: true }),
      STILL,
    );
    await terminal.type(' '.repeat(26));
    expect(terminal.text).toMatch(/Points for miles +200 +1000/);
  });
});

describe('dice', () => {
  test('settle as they fell, slide into order, and show their arithmetic', async () => {
    const terminal = await Terminal.open(playing('dice', ['Ann', 'Bob'], { script: '6 1 5 3 5' }), {
      palette: 'none',
    });
    const faces = () => {
      const top = terminal.screen.lines.findIndex((line) => line.includes('╭'));
      const rows = terminal.screen.lines.slice(top + 1, top + 4).map((line) => line.split('│'));
      return [1, 3, 5, 7, 9]
        .map(
          (die) =>
            rows
              .map((row) => row[die])
              .join('')
              .split('●').length - 1,
        )
        .join(' ');
    };
    await terminal.type(' ');
    await terminal.wait(500);
    expect([faces(), terminal.text.includes('points')]).toEqual(['6 1 5 3 5', false]);
    await terminal.wait(500);
    expect(faces()).toBe('1 3 5 5 6');
    expect(terminal.text).toMatch(/average 20\/5 → 4 +\+ +median 5 +\+ +high and low 7\/2 → 4 += +13/);
  });
});

describe('pace', () => {
  test('a key during an animation only completes it, and any unbound key goes on', async () => {
    const terminal = await Terminal.open(beatles());
    await terminal.type('zz');
    expect(terminal.text).toMatch(/turn 1 [\s\S]*that's 13 points/);
    await terminal.type(KEY.enter);
    expect(terminal.header).toContain('turn 2');
  });

  test("holding Space loses no key, and stops at the winner's screen; p then starts with the next seat", async () => {
    const terminal = await Terminal.open(beatles());
    await terminal.type(' '.repeat(20));
    expect(terminal.header).toContain('turn 10');
    await terminal.hold(' ', 4000);
    await terminal.hold(KEY.enter, 1000);
    expect(terminal.text).toContain('The winner is John');
    await terminal.press('p');
    expect(terminal.header).toContain('turn 0 · seed 100');
    expect(terminal.footer).toContain('Paul rolls');
  });

  test('autoplay has three speeds and a spinner, and stops at the end', async () => {
    const terminal = await Terminal.open(beatles());
    const turnsIn = async (milliseconds) => {
      const turn = () => Number(terminal.header.match(/turn (\d+)/)[1]);
      const before = turn();
      await terminal.wait(milliseconds);
      return turn() - before;
    };
    await terminal.press('-', '-', 'a');
    expect(terminal.text).toMatch(/[⠀-⣿] Autoplay, slow/);
    expect(await turnsIn(5400)).toBe(2);
    await terminal.press('+');
    expect(await turnsIn(5600)).toBeGreaterThanOrEqual(3);
    await terminal.press('+');
    await terminal.wait(15_000);
    expect(terminal.text).toContain('The winner is John');
    expect(terminal.host.clock.timers.size).toBe(0);
  });

  test('a game waits behind help, and in too small a terminal', async () => {
    const terminal = await Terminal.open(beatles(), STILL);
    await terminal.press('a', '?');
    await terminal.wait(60_000);
    await terminal.press(KEY.esc);
    await terminal.resize(40, 10);
    await terminal.type('   ');
    await terminal.wait(60_000);
    await terminal.resize(80, 24);
    expect(terminal.header).toContain('turn 0');
    await terminal.wait(1000);
    expect(terminal.header).toContain('turn 1');
  });

  test('a computer takes its turn by itself', async () => {
    const terminal = await Terminal.open(playing('dice', ['Ann', 'bot']));
    await terminal.type(' ');
    await terminal.wait(60_000);
    expect(terminal.text).toMatch(/turn 2[\s\S]*Sprocket, you rolled[\s\S]*Space Ann rolls/);
  });
});

describe('teaching', () => {
  test('going back and playing on gives the same turns', async () => {
    const terminal = await Terminal.open(playing('race', ['Ann', 'Bob']), STILL);
    await terminal.type(' '.repeat(12));
    const twelfth = terminal.text;
    await terminal.type('uuuuu');
    expect(terminal.text).toContain('Looking back: turn 7 of 12');
    await terminal.type('rr   ');
    expect(terminal.text).toBe(twelfth);
  });

  test('f picks a card, drops what lay ahead, and is marked in the log', async () => {
    const terminal = await Terminal.open(edges(), STILL);
    await terminal.type('   uuuf');
    await terminal.press(KEY.down, KEY.down, KEY.down, KEY.down, KEY.enter, 'y');
    expect(terminal.text).toMatch(/Ann draws "roll"[\s\S]*What if\? This one was chosen/);
    expect(terminal.footer).not.toContain('forward');
    await terminal.press(' ', 'l');
    expect(terminal.text).toMatch(/1 Ann +roll +what if: park → forward\n +2 Bob +opponent reverse/);
  });

  test('f takes typed dice, and asks again for a bad roll', async () => {
    const terminal = await Terminal.open(beatles(), STILL);
    await terminal.type('f66667\r');
    expect(terminal.text).toContain('is not a roll');
    await terminal.type('\x7f6\r');
    expect(terminal.text).toContain("John, you rolled 6 6 6 6 6  - that's 18 points");
  });

  test('the log scrolls through the whole game', async () => {
    const terminal = await Terminal.open(playedUntil(edges().plan));
    await terminal.press('l');
    expect(terminal.text).toMatch(/26 Bob +move 50 miles[\s\S]*lines 6-26 of 26/);
    await terminal.press(KEY.home);
    expect(terminal.text).toMatch(/ 1 Ann +move 100 miles +the car is in park/);
  });

  test('the inspector shows the action and what it changed, even after a skipped animation', async () => {
    const terminal = await Terminal.open(beatles());
    await terminal.type('i  ');
    expect(terminal.text).toMatch(/action \{ type: "continue" \}[\s\S]*scores\[0\] +0 +→ 13/);
    await terminal.type('u');
    expect(terminal.text).toMatch(/action \{ type: "back" \}[\s\S]*scores\[0\] +13 +→ 0/);
  });

  test('the odds are exact for dice, and simulated with a margin for the race', async () => {
    const dice = await Terminal.open(beatles());
    await dice.press('o');
    await dice.until(/John[\s\S]*47\.0% [\s\S]*11\.0% [\s\S]*Exact figures/);
    const race = await Terminal.open(edges());
    await race.press('o');
    await race.until(/5[01]\.\d% ±0\.7[\s\S]*20,000 simulated games/);
  });

  test('a replay steps, jumps to either end, and adds nothing', async () => {
    const { match, history } = playedUntil(edges().plan, (turn) => turn.number === 9).session;
    const terminal = await Terminal.open(
      { to: 'game', session: openSession(match, jump(history, 0), true) },
      STILL,
    );
    await terminal.type('  ');
    expect(terminal.text).toContain('Replay: turn 2 of 9');
    await terminal.type(`${KEY.end} f `);
    expect(terminal.text).toContain('Replay: turn 9 of 9. The record ends here.');
    await terminal.type(`${KEY.home}a`);
    await terminal.wait(3000);
    expect(terminal.text).toContain('Autoplay, normal: turn 3 of 9');
  });
});
