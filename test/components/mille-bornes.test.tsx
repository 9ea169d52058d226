import { stripVTControlCharacters } from 'node:util';
import { cleanup, render } from 'ink-testing-library';
import { afterEach, describe, expect, test } from 'vitest';
import { NEW_SIDE } from '../../source/games/mille-bornes/side.ts';
import { USUAL_SETTINGS } from '../../source/presentation/settings.ts';
import { pilesAfter } from '../../source/ui/boards/mille-bornes/animation-state.ts';
import { CardTable } from '../../source/ui/boards/mille-bornes/card-table.tsx';
import { Coup } from '../../source/ui/boards/mille-bornes/coup.tsx';
import { Dashboard } from '../../source/ui/boards/mille-bornes/dashboard.tsx';
import { HandResult, ScoreSheet } from '../../source/ui/boards/mille-bornes/hand-result.tsx';
import { Headline } from '../../source/ui/boards/mille-bornes/headline.tsx';
import { LatestMoves } from '../../source/ui/boards/mille-bornes/moves.tsx';
import { Tableau } from '../../source/ui/boards/mille-bornes/tableau.tsx';
import { ThemeContext, themeOf } from '../../source/ui/theme/theme.ts';

afterEach(cleanup);

const textOf = (element, palette = 256) =>
  stripVTControlCharacters(
    render(<ThemeContext value={themeOf(USUAL_SETTINGS, palette)}>{element}</ThemeContext>).lastFrame(),
  );
const move = (seat, card, parts) => ({ type: 'move', seat, action: 'play', card, side: NEW_SIDE, ...parts });
const names = ['Ann', 'Bob'];

describe('Dashboard', () => {
  const usual = {
    columns: 40,
    titles: ['Ann (the first to play)', 'Ann'],
    tone: 'seat1',
    total: 900,
    points: 75,
  };
  const dashboard = (side, parts) =>
    textOf(<Dashboard {...usual} side={{ ...NEW_SIDE, ...side }} {...parts} />);

  test('says what a side needs, unless it is rolling', () => {
    expect(dashboard({ battle: 'Flat Tire' })).toMatch(/FLAT TIRE +needs Spare Tire/);
    expect(dashboard({ battle: 'Roll' })).toMatch(/ROLLING +│\n│ +no safeties/);
  });

  test('has the score and the 200s on its lower edge', () => {
    expect(dashboard({ twoHundreds: 1 })).toMatch(/╰─ score 900 \+ 75 (this hand )?─+ 1 more 200 ─╯$/);
  });

  test('has a heavy edge when it is hit', () => {
    expect([dashboard({}, { hit: true })[0], dashboard({})[0]]).toEqual(['┏', '╭']);
  });

  test.each([20, 26, 31, 32, 40])('loses nothing in %i columns', (columns) => {
    const side = {
      battle: 'Out of Gas',
      limited: true,
      safeties: ['Puncture-Proof', 'Driving Ace'],
      coups: ['Driving Ace'],
    };
    const text = dashboard(side, { columns });
    for (const part of [/Ann/, /OUT OF GAS/, /Gasoline/, /50\)/, /(Tire|Proof) .*Ace★/, /900 ?\+ ?75/])
      expect(text).toMatch(part);
    expect(text.split('\n').map((line) => line.length)).toEqual(Array(columns < 26 ? 5 : 4).fill(columns));
  });
});

describe.each([256, 'none'])('with a palette of %s', (palette) => {
  const moves = [
    move(0, 'Roll'),
    move(0, '100'),
    move(0, '100'),
    move(0, 'Extra Tank'),
    move(1, 'Stop', { action: 'discard' }),
  ];
  const piles = pilesAfter(moves, 2);

  test.each([
    [30, 7, false],
    [60, 8, false],
    [60, 13, true],
  ])('a Tableau of %i by %i has the top of each pile, the miles and the safeties', (columns, rows, tall) => {
    const size = { columns, rows, tall, card: { columns: 9, rows: 6 } };
    const text = textOf(<Tableau {...size} side={0} team="Ann" piles={piles.sides[0]} coups={[]} />, palette);
    for (const part of ['Ann', 'Roll', 'speed', '×2', 'Tank']) expect(text).toContain(part);
    expect(text.match(/×/g)).toHaveLength(1);
    expect(text.split('\n').length).toBeLessThanOrEqual(rows);
  });

  test('the CardTable has the deck and the discards between two sides', () => {
    const table = (deckSize) =>
      textOf(
        <CardTable
          columns={100}
          rows={8}
          sides={[NEW_SIDE, NEW_SIDE]}
          teams={names}
          {...{ piles, deckSize }}
        />,
        palette,
      );
    expect(table(12)).toMatch(/Ann.*deck 12.*discards.*Bob[\s\S]*Stop/);
    expect([table(12), table(0)].map((text) => text.includes('empty'))).toEqual([false, true]);
  });

  test('a Headline is in large letters if they fit, and else in capitals', () => {
    const headline = (rows) =>
      textOf(
        <Headline
          columns={100}
          rows={rows}
          wordings={['Ann wins']}
          body="yellow"
          shade="brown"
          tone="accent"
        />,
        palette,
      );
    expect(headline(1).trim()).toBe('ANN WINS');
    expect(headline(6)).toMatch(/[▀▄█]/);
    expect(headline(6)).not.toContain('ANN');
  });

  test('in a Coup, stars fly while the safety turns over', () => {
    const coup = (share) =>
      textOf(
        <Coup columns={100} rows={8} name="Bob" hazard="Accident" safety="Driving Ace" share={share} />,
        palette,
      );
    expect(coup(1)).toContain('Bob stops Accident with Driving Ace, for 300 points more!');
    expect([0.1, 1].map((share) => coup(share).match(/Ace/g).length)).toEqual([1, 2]);
    expect([0.9, 1].map((share) => coup(share).includes('★'))).toEqual([true, false]);
  });
});

describe('LatestMoves', () => {
  const moves = [move(0, '100'), move(1, 'Stop', { target: 0 })];
  const latest = (columns, rows, discard) =>
    textOf(<LatestMoves {...{ moves, names, columns, rows, discard }} viewer={0} />);

  test.each([
    [60, 2, /^You drive 100 miles\. *\nBob brings you to a Stop\. *$/],
    [48, 1, /^You drive 100 miles\. {2}Bob brings you to a Stop\.$/],
    [40, 1, /^You: 100\. {2}Bob brings you to a Stop\.$/],
    [20, 1, /^Bob: Stop on you\. *$/],
  ])('says as much as fits in %i by %i', (columns, rows, said) => {
    expect(latest(columns, rows)).toMatch(said);
  });

  test('has the top discard beside them, if they leave room', () => {
    expect(latest(60, 2, 'Repairs')).toMatch(/miles\. +│ discards +Repairs/);
    expect(latest(60, 1, 'Repairs')).not.toContain('Repairs');
  });
});

describe('the end of a hand', () => {
  const scoredWith = (points) => ({
    hand: 2,
    sheet: [{ label: 'Miles', points }],
    miles: points,
    totals: [5000, 2500],
  });

  test('the ScoreSheet of a game of so many hands says what is left', () => {
    const scored = (points) => ({ ...scoredWith(points), hand: 1, totals: points });
    const sheet = (points, lastHand) =>
      textOf(<ScoreSheet scored={scored(points)} lastHand={lastHand} teams={names} columns={80} />, 'none');
    expect(sheet([700, 0], 3)).toContain('2 hands to go');
    expect(sheet([700, 0], 1)).toContain('After 1 hand');
    expect(sheet([700, 700], 1)).toContain('Tied: one more hand');
  });

  test('the ScoreSheet has a column for each side, whose bar only a winning total fills', () => {
    const text = textOf(<ScoreSheet scored={scoredWith([700, 0])} teams={names} columns={80} />, 'none');
    expect(text).toMatch(
      /hand 2.*Ann.*Bob.*\n.*Miles +700 +-.*\n.*Hand 2 +700 +0.*\n.*Game so far +5000 +2500/,
    );
    expect(text).toMatch(/On the way to 5000 +█{15} █{7}░{8}/);
  });

  test.each([
    [[300, 700], /BOB TAKES HAND 2\s+Bob completed the 700-mile trip/],
    [[300, 300], /HAND 2 IS TIED\s+The cards ran out/],
  ])('the HandResult for %j says who took it, and why it ended', (points, said) => {
    expect(
      textOf(
        <HandResult scored={scoredWith(points)} names={names} trip={700} columns={80} headlineRows={1} />,
      ),
    ).toMatch(said);
  });
});
