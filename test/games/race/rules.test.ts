import { describe, expect, it } from 'vitest';
import { pick, privateRandom } from '../../../source/engine/chance.ts';
import { opening, turnsUpTo } from '../../../source/engine/match.ts';
import { applyCard, setGas } from '../../../source/games/race/car.ts';
import { courseOf, USUAL_DECK } from '../../../source/games/race/course.ts';
import { displayDistanceGraph } from '../../../source/games/race/graph.ts';
import { race } from '../../../source/games/race/index.ts';
import { sheetOf } from '../../../source/games/race/score.ts';
import { tell } from '../../../source/games/race/words.ts';
import { fixtureText, matchOf, NAMES, played } from '../../support/matches.ts';

const { rules, words } = race;
const NEW = { gas: 20, miles: 0, gear: 'park', mpg: 20, tank: 20 };
const WALLED = { ...USUAL_DECK, race: { goal: 1000, stop_at_start_line: true } };

/** Ann draws cards, one after another, with the two cars set as given. */
function draws(names, own = {}, other = {}, options = {}) {
  const start = rules.start({
    seats: 2,
    first: 0,
    options: { ...race.usualOptions, extras: true, ...options },
  });
  const cars = [
    { ...NEW, ...own },
    { ...NEW, ...other },
  ];
  return [names].flat().reduce(
    ({ state }, name) =>
      rules.apply(
        { ...state, seat: 0 },
        state.course.cards.find((card) => card.name === name),
      ),
    { state: { ...start, cars } },
  );
}

describe('the car', () => {
  it('starts at mile 0, in park, with a full tank', () => {
    expect(opening(matchOf(race)).state).toMatchObject({ seat: 0, cars: [NEW, NEW] });
  });

  it('ignores gas that is negative or more than the tank holds', () => {
    expect([-1, 21, 0, 7.5].map((gas) => setGas(NEW, gas).gas)).toEqual([20, 20, 0, 7.5]);
  });

  it.each([
    [-50, 0],
    [19.9, 0],
    [20, 1],
    [140, 7],
    [999, 49],
    [1000, 50],
    [1190, 50],
  ])('draws %d miles as %d stars', (miles, stars) => {
    expect(displayDistanceGraph({ ...NEW, miles }, 1000)).toEqual([
      '   100  200  300  400  500  600  700  800  900  1000',
      '*'.repeat(stars) + '-'.repeat(50 - stars),
    ]);
  });

  it('relabels the graph for another goal', () => {
    const [labels, bar] = displayDistanceGraph({ ...NEW, miles: 250 }, 500);
    expect(labels.trim().split(/ +/).map(Number)).toEqual([50, 100, 150, 200, 250, 300, 350, 400, 450, 500]);
    expect(bar).toBe('*'.repeat(25) + '-'.repeat(25));
  });
});

describe('the cards', () => {
  it('come up in the order and with the weights of their numbers', () => {
    const deck = [
      ['drain gas from opponent', 1],
      ['opponent out of gas', 1],
      ['opponent stop', 1],
      ['opponent reverse', 1],
      ['roll', 7],
      ['gas can', 7],
      ['fill tank', 5],
      ['move 50 miles', 7],
      ['move 100 miles', 10],
      ['move 200 miles', 5],
      ['underinflated tires', 2],
      ['air pump', 2],
      ['extra tank', 1],
      ['tow truck', 1],
      ['detour', 1],
    ].flatMap(([name, weight]) => Array(weight).fill(name));
    for (const [extras, names] of [
      [false, deck.slice(0, 45)],
      [true, deck],
    ]) {
      const match = matchOf(race, {
        options: { extras },
        script: names.map((_, index) => index + 1).join('\n'),
      });
      const { odds } = courseOf(match.options);
      expect(match.script.map((card) => card.name)).toEqual(names);
      expect(names.map((_, index) => pick(odds, (index + 0.5) / names.length).name)).toEqual(names);
    }
  });

  it.each([
    ['roll', { gear: 'reverse' }, { gear: 'forward' }],
    ['gas can', { gas: 3 }, { gas: 4 }],
    ['gas can', { gas: 19.5 }, { gas: 20 }],
    ['fill tank', { gas: 0, tank: 25 }, { gas: 25 }],
    ['move 50 miles', { gear: 'forward' }, { gas: 17.5, miles: 50 }],
    ['move 100 miles', { gear: 'reverse' }, { gas: 15, miles: -100 }],
    ['move 200 miles', { gear: 'forward', gas: 3 }, { gas: 0, miles: 60 }],
    ['air pump', { mpg: 12 }, { mpg: 20 }],
    ['extra tank', {}, { tank: 25 }],
    ['extra tank', { tank: 38 }, { tank: 40 }],
    ['tow truck', { gear: 'reverse', gas: 0 }, { miles: 25 }],
  ])("%s takes one's own car from %j to %j", (name, before, after) => {
    expect(draws(name, before).state.cars).toEqual([{ ...NEW, ...before, ...after }, NEW]);
  });

  it.each([
    ['drain gas from opponent', {}, { gas: 15 }],
    ['drain gas from opponent', { gas: 2 }, { gas: 0 }],
    ['opponent out of gas', {}, { gas: 0 }],
    ['opponent stop', { gear: 'forward' }, { gear: 'park' }],
    ['opponent reverse', {}, { gear: 'reverse' }],
    ['underinflated tires', {}, { mpg: 16 }],
    ['underinflated tires', { mpg: 12 }, { mpg: 10 }],
    ['detour', { miles: 20 }, { miles: -30 }],
  ])("%s takes the opponent's car from %j to %j", (name, before, after) => {
    expect(draws(name, {}, before).state.cars).toEqual([NEW, { ...NEW, ...before, ...after }]);
  });

  it.each([
    ['move 50 miles', {}, "Ann's car is in park"],
    ['move 50 miles', { gear: 'forward', gas: 0 }, "Ann's tank is empty"],
    ['gas can', {}, "Ann's tank is already full"],
    ['extra tank', { tank: 40 }, "Ann's tank can get no bigger"],
    ['opponent stop', {}, "Bob's car is already in park"],
  ])('%s says why it does nothing to %j', (name, car, reason) => {
    expect(tell(draws(name, car).events[0], NAMES)).toBe(`Nothing happens: ${reason}.`);
  });

  it('stop at the start line when the deck says so, and say that they did', () => {
    const { state, events } = draws('move 100 miles', { gear: 'reverse', miles: 30 }, {}, { deck: WALLED });
    expect(state.cars[0]).toMatchObject({ miles: 0, gas: 15 });
    expect(tell(events[0], NAMES)).toBe(
      'Ann reverses 30 miles, is held at the start line and burns 5 gallons.',
    );
    expect(draws('detour', {}, { miles: 20 }, { deck: WALLED }).state.cars[1].miles).toBe(0);
  });

  it('never let rounding error build up', () => {
    // In 240ths of a gallon and of a mile, driving at 20, 16, 12 or 10 mpg is whole-number arithmetic.
    const course = courseOf({ ...race.usualOptions, extras: true });
    const random = privateRandom(5, 0);
    let car = course.newCar;
    let drift = 0;
    for (let draw = 0; draw < 50_000; draw++) {
      car = applyCard(Math.abs(car.miles) > 1000 ? course.newCar : car, pick(course.odds, random()), course);
      for (const value of [car.gas, car.miles]) {
        if (Math.abs(value - Math.round(value)) < 1e-6) drift += Math.abs(value - Math.round(value));
      }
    }
    expect(drift).toBe(0);
    const thirds = draws(Array(3).fill('move 50 miles'), { gear: 'forward', mpg: 12, gas: 12.5, miles: 850 });
    expect(thirds.state.cars[0]).toMatchObject({ gas: 0, miles: 1000 });
  });
});

describe('a race', () => {
  it('gives the states in the comments of the sample script', () => {
    const { history } = played(matchOf(race, { script: fixtureText('race-edges.script.txt') }));
    const cars = turnsUpTo(history.last)
      .slice(1)
      .map(
        ({ events: [{ owner, after }] }) => `${NAMES[owner]} ${after.miles} ${after.gas} ${after.gear[0]}`,
      );
    expect(cars.join(', ')).toBe(
      'Ann 0 20 p, Ann 0 20 r, Ann -50 17.5 r, Bob 0 20 f, Ann -50 18.5 r, Bob 200 10 f, Ann -50 19.5 r, Bob 300 5 f, Ann -50 20 r, ' +
        'Bob 400 0 f, Bob 400 0 f, Bob 400 0 f, Ann -50 20 f, Bob 400 20 f, Ann -50 20 f, Bob 600 10 f, Ann 50 15 f, Bob 800 0 f, ' +
        'Ann 150 10 f, Bob 800 20 f, Bob 800 15 f, Bob 1000 5 f, Bob 1000 0 f, Bob 1000 1 f, Ann 200 7.5 f, Bob 1020 0 f',
    );
    expect(rules.next(history.last.state)).toMatchObject({ winners: [1], turns: 26 });
  });

  it('ends with no winner after 100,000 turns', () => {
    const { state } = draws('roll');
    expect(rules.next({ ...state, turn: 99_999 }).kind).toBe('chance');
    expect(rules.next({ ...state, turn: 100_000 })).toMatchObject({ kind: 'result', winners: [] });
  });
});

describe('--hand', () => {
  const script = 'roll\ngas can\nmove 50 miles\ngas can\n'.repeat(3).concat('opponent reverse');
  const { state } = opening(matchOf(race, { options: { hand: true }, script }));
  const card = (name) => state.course.cards.find((each) => each.name === name);

  it('deals round the seats, and draws a seventh card for the first', () => {
    expect(state.hands.map((hand) => hand.map(({ name }) => name[0]).join(''))).toEqual([
      'rmrmrmo',
      'gggggg',
    ]);
  });

  it('plays only a card that changes something, and discards any', () => {
    expect(rules.next(state).moves.map(race.notation.write)).toEqual([
      'play roll',
      'play opponent reverse',
      'discard roll',
      'discard move 50 miles',
      'discard opponent reverse',
    ]);
    expect(rules.apply(state, { action: 'play', card: card('move 50 miles') })).toEqual({
      refusal: 'your car is in park',
    });
    expect(rules.apply(state, { action: 'discard', card: card('roll') }).state).toMatchObject({
      cars: [NEW, NEW],
      seat: 1,
    });
  });

  it('allows a move in reverse, with a warning', () => {
    const reversing = { ...state, cars: [{ ...NEW, gear: 'reverse' }, NEW] };
    const { options } = words.offer(rules.view(reversing, 0), rules.next(reversing).moves, NAMES);
    expect(options).toContain('play move 50 miles (you are in reverse, so this drives backwards)');
  });
});

describe('--score', () => {
  const scored = (names, own, other, deck = USUAL_DECK) =>
    draws(names, own, other, { score: true, deck }).state;
  const ahead = { gear: 'forward', miles: 990 };

  it.each([
    [
      ['opponent reverse', 'opponent reverse', 'opponent out of gas', 'underinflated tires', 'detour'],
      {},
      200,
    ],
    [['roll', 'roll', 'gas can', 'fill tank', 'fill tank', 'air pump', 'air pump'], { gas: 0, mpg: 16 }, 100],
    [['extra tank', 'extra tank'], { tank: 35 }, 100],
    [['tow truck'], { miles: 10.9 }, 35],
    [['tow truck'], { miles: -100 }, 0],
  ])('pays for %j only when a car changes', (names, own, points) => {
    expect(sheetOf(scored(names, own), -1).reduce((total, line) => total + line.points[0], 0)).toBe(points);
  });

  it.each([
    ['move 50 miles', 0, [2200, 0]],
    ['move 50 miles', -10, [2200, 0]],
    ['move 50 miles', 0.5, [1700, 0]],
    ['move 200 miles', 300, [1400, 300]],
  ])('pays a win by %s with the opponent at %d', (name, miles, scores) => {
    expect(rules.next(scored(name, ahead, { miles }))).toMatchObject({ winners: [0], scores });
  });

  it('keeps a trip safe after a 200 that did not move the car', () => {
    const safe = (state) => sheetOf(state, 0).find(({ label }) => label === 'Safe trip').points[0];
    expect(safe(scored('move 200 miles', {}))).toBe(300);
    expect(safe(scored('move 200 miles', { gear: 'reverse' }, {}, WALLED))).toBe(300);
    expect(safe(scored('move 200 miles', { gear: 'reverse' }))).toBe(0);
  });
});
