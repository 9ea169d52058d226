import { describe, expect, test } from 'vitest';
import { pick, privateRandom } from '../../source/engine/chance.ts';
import { applyLegal, type Choice, type Game, LEVELS, type Level } from '../../source/engine/game.ts';
import { range } from '../../source/engine/lists.ts';
import type { Card } from '../../source/games/mille-bornes/cards.ts';
import { mille } from '../../source/games/mille-bornes/index.ts';
import { EXTENSION_MOVES, movesOf } from '../../source/games/mille-bornes/moves.ts';
import { NEW_SIDE, type Side } from '../../source/games/mille-bornes/side.ts';
import type { MilleView } from '../../source/games/mille-bornes/state.ts';
import { guesser } from '../../source/games/mille-bornes/strategy/hard.ts';
import { patient } from '../../source/games/mille-bornes/strategy/patient.ts';
import { unseen } from '../../source/games/mille-bornes/view.ts';
import type { Car } from '../../source/games/race/car.ts';
import type { CardData } from '../../source/games/race/cards.ts';
import { USUAL_DECK } from '../../source/games/race/course.ts';
import { race } from '../../source/games/race/index.ts';
import { search } from '../../source/games/search.ts';

const INVENTED: CardData[] = [
  { name: 'rocket', weight: 2, target: 'self', add: { miles: 300 } },
  { name: 'pothole', weight: 2, target: 'self', add: { miles: -100 } },
  { name: 'tailwind', weight: 2, target: 'opponent', add: { miles: 100 } },
  { name: 'wheel clamp', weight: 2, target: 'opponent', set: { gear: 'park', gas: 0 } },
];
const WITH_HAND = { ...race.usualOptions, hand: true };
const WITH_INVENTED = { ...WITH_HAND, extras: true, deck: { ...USUAL_DECK, card: INVENTED } };

function advise(game: Game, level: Level, view: unknown, moves: readonly unknown[], seed = 1) {
  if (!game.strategies) throw new Error(`${game.id} has no computer players`);
  return game.strategies[level].choose(view, moves, privateRandom(seed, 0));
}

/** Every choice of one whole game between players of a level. */
function choicesOf(game: Game, seats: number, options: unknown, level: Level, seed: number) {
  const { rules } = game;
  const random = privateRandom(seed, 0);
  const choices: (Choice<unknown> & { state: unknown; view: unknown })[] = [];
  let state = rules.start({ seats, first: 0, options });
  for (let next = rules.next(state); next.kind !== 'result'; next = rules.next(state)) {
    if (next.kind === 'chance') state = applyLegal(rules, state, pick(next.odds, random())).state;
    else {
      const view = rules.view(state, next.seat);
      choices.push({ ...next, state, view });
      state = applyLegal(rules, state, advise(game, level, view, next.moves, choices.length).move).state;
    }
  }
  return choices;
}

const TABLES: [name: string, game: Game, seats: number, options: unknown][] = [
  ['Mille Bornes for 2', mille, 2, {}],
  ['Mille Bornes for 3', mille, 3, {}],
  ['Mille Bornes for 4', mille, 4, {}],
  ['Mille Bornes for 6', mille, 6, {}],
  ['the race', race, 2, WITH_HAND],
  ['the race with invented cards', race, 2, WITH_INVENTED],
];

describe.each(TABLES)('%s', (_, game, seats, options) => {
  const { rules, notation } = game;

  /** Positions from all through a game. Hard is too slow to try on many. */
  function samples(level: Level) {
    const choices = choicesOf(game, seats, options, 'normal', 7);
    const count = level === 'hard' ? 2 : 30;
    return range(count).map((index) => choices[Math.floor(((index + 0.4) * choices.length) / count)]);
  }

  test.each(['easy', 'normal'] as const)('%s plays whole games, with reasons that fit a hint', (level) => {
    const reasons = range(3).flatMap((seed) =>
      choicesOf(game, seats, options, level, seed).map(
        ({ view, moves }) => advise(game, level, view, moves).reason,
      ),
    );
    for (const reason of new Set(reasons)) expect(reason).toMatch(/^[a-z0-9 ,']{1,50}$/);
  });

  test.each(LEVELS)('%s makes a legal choice, the same with other hidden cards and from a clone', (level) => {
    for (const { seat, view, moves } of samples(level)) {
      const advice = advise(game, level, view, moves);
      expect(moves.map(notation.write)).toContain(notation.write(advice.move));
      const reshuffled = rules.imagine(view, privateRandom(99, 0));
      const [otherView, otherMoves] = structuredClone([rules.view(reshuffled, seat), moves] as const);
      expect(advise(game, level, otherView, otherMoves)).toEqual(advice);
    }
  });
});

const ROLLING: Partial<Side> = { battle: 'Roll' };

/** The first seat's view. The sides are its own and then the opponents'. */
function table(hand: Card[], sides: Partial<Side>[], rest: Partial<MilleView> = {}): MilleView {
  const start = mille.rules.view(mille.rules.start({ seats: sides.length, first: 0, options: {} }), 0);
  const handSizes = sides.map((_, seat) => (seat === 0 ? hand.length : 6));
  const view = {
    ...start,
    owed: [],
    hand,
    handSizes,
    sides: sides.map((side) => ({ ...NEW_SIDE, ...side })),
  };
  return { ...view, deckSize: unseen({ ...view, ...rest }).length - 6 * (sides.length - 1), ...rest };
}

function milleMove(level: Level, view: MilleView, seed = 1): string {
  const moves = view.stage === 'extension' ? EXTENSION_MOVES : movesOf(view, view.hand);
  return (mille as Game).notation.write(advise(mille, level, view, moves, seed).move);
}

function atSevenHundred(hand: Card[], rival: Partial<Side>, rest: Partial<MilleView> = {}): MilleView {
  return table(hand, [{ ...ROLLING, miles: 700 }, rival], { stage: 'extension', ...rest });
}

describe('easy at Mille Bornes', () => {
  test('plays the first legal card in its fixed order', () => {
    const hazards: Card[] = ['Out of Gas', 'Flat Tire', 'Accident', 'Stop', 'Speed Limit'];
    const orders: [Partial<Side>, Card[]][] = [
      [{ battle: 'Accident', limited: true }, ['Extra Tank', 'Repairs', 'End of Limit', 'Stop']],
      [{ limited: true }, ['Roll', 'End of Limit']],
      [{ ...ROLLING, limited: true }, ['End of Limit', '50']],
      [ROLLING, ['200', '100', '75', '50', '25', ...hazards]],
    ];
    for (const [side, order] of orders) {
      for (const [place, card] of order.entries()) {
        const view = table(order.slice(place).reverse(), [side, ROLLING]);
        expect(milleMove('easy', view)).toBe(`play ${card}${hazards.includes(card) ? ' on side 1' : ''}`);
      }
    }
  });

  test.each([
    ['the most miles', { ...ROLLING, miles: 100 }, { ...ROLLING, miles: 200 }, 2],
    ['the most miles among those it can attack', { ...ROLLING, miles: 100 }, { miles: 200 }, 1],
    ['the lowest side in a tie', ROLLING, ROLLING, 1],
  ])('attacks %s', (_, second, third, target) => {
    expect(milleMove('easy', table(['Stop'], [{}, second, third]))).toBe(`play Stop on side ${target}`);
  });

  test('discards each of its cards equally often', () => {
    const view = table(['25', '25', '25', 'Repairs'], [{}, {}]);
    const repairs = range(1000).filter((seed) => milleMove('easy', view, seed) === 'discard Repairs');
    expect(repairs.length / 1000).toBeCloseTo(0.25, 1);
  });

  test('never extends', () => {
    expect(milleMove('easy', atSevenHundred(['200', '100'], { miles: 25 }))).toBe('finish');
  });
});

describe('normal at Mille Bornes', () => {
  const near = (miles: number): Partial<Side> => ({ ...ROLLING, miles });
  const flats: Card[] = ['Flat Tire', 'Flat Tire'];

  test.each<[string, MilleView, string]>([
    ['holds a safety for a coup', table(['Extra Tank', '50'], [ROLLING, ROLLING]), 'play 50'],
    [
      'plays a safety that cures',
      table(['Extra Tank', '50'], [{ battle: 'Out of Gas' }, {}]),
      'play Extra Tank',
    ],
    ['cashes a safety before finishing', table(['Extra Tank', '50'], [near(650), {}]), 'play Extra Tank'],
    [
      'cashes before an opponent finishes',
      table(['Extra Tank', '50'], [ROLLING, near(625)]),
      'play Extra Tank',
    ],
    [
      'cashes when no coup is left',
      table(['Puncture-Proof', '50'], [ROLLING, {}], { gone: flats }),
      'play Puncture-Proof',
    ],
    ['never discards a safety', table(['Extra Tank', 'Driving Ace'], [ROLLING, {}]), 'play Extra Tank'],
    ['finishes before it attacks', table(['Stop', '50'], [near(650), ROLLING]), 'play 50'],
    ['attacks before it drives', table(['Stop', '200'], [ROLLING, ROLLING]), 'play Stop on side 1'],
    ['attacks the leader', table(['Stop'], [{}, near(100), near(300)]), 'play Stop on side 2'],
    ['plans the exact finish', table(['100', '75', '50'], [near(575), {}]), 'play 75'],
    ['plans a safe trip', table(['200', '100', '75', '50', '25'], [near(450), {}]), 'play 100'],
    ['keeps a remedy that it may need', table(['25', 'Spare Tire'], [{}, {}]), 'discard 25'],
    ['counts the hazards', table(['25', 'Spare Tire'], [{}, {}], { gone: flats }), 'discard Spare Tire'],
    [
      'drops a dead hazard',
      table(['25', 'Accident'], [{}, { safeties: ['Driving Ace'] }]),
      'discard Accident',
    ],
    ['drops a third 200', table(['25', '200'], [{ miles: 400, twoHundreds: 2 }, {}]), 'discard 200'],
    ['extends when well ahead', atSevenHundred(['200', '100'], { miles: 100 }), 'extend'],
    ['does not extend in a close hand', atSevenHundred(['25'], near(600)), 'finish'],
    ['does not risk a shutout', atSevenHundred(['200', '100'], {}), 'finish'],
    ['takes the game', atSevenHundred(['200', '100'], { miles: 100 }, { totals: [4000, 0] }), 'finish'],
    [
      'does not end a game that it would lose',
      atSevenHundred(['25'], near(600), { totals: [0, 4500] }),
      'extend',
    ],
  ])('%s', (_, view, move) => expect(milleMove('normal', view)).toBe(move));
});

describe('hard at Mille Bornes', () => {
  const write = mille.notation.write;

  test('would rather wait at 100 to go than drive on to 25', () => {
    const view = table(['75', 'Roll'], [{ ...ROLLING, miles: 600 }, {}]);
    expect(milleMove('normal', view)).toBe('play 75');
    expect(write(patient(view).move)).toMatch(/^discard/);
  });

  test('waits for delayed action only while the opponent is stopped', () => {
    const against = (rival: Partial<Side>): string =>
      write(
        patient(table(['50', 'Repairs', 'Repairs'], [{ ...ROLLING, miles: 650 }, rival], { deckSize: 2 }))
          .move,
      );
    expect(against({ battle: 'Accident' })).toBe('discard Repairs');
    expect(against(ROLLING)).toBe('play 50');
  });

  test('guesses from the unseen cards, and seldom that a stranded opponent holds the remedy', () => {
    const view = table(['25'], [{}, { battle: 'Accident' }], { gone: ['Accident'] });
    const worlds = range(200).map(guesser(view, privateRandom(1, 0)));
    const usage = (card: Card): number => worlds.filter(({ hands }) => hands[1].includes(card)).length;
    expect([...worlds[0].hands[1], ...worlds[0].deck].sort()).toEqual(unseen(view).sort());
    expect(usage('Repairs')).toBeLessThan(usage('Gasoline') / 3);
  });
});

describe('in the race', () => {
  const FORWARD: Partial<Car> = { gear: 'forward' };

  /** The hand is filled up with copies of its last card. */
  function raceMove(level: Level, names: string[], own: Partial<Car>, other: Partial<Car>, seed = 1): string {
    const start = race.rules.start({ seats: 2, first: 0, options: WITH_INVENTED });
    const { cards, newCar } = start.course;
    const hand = range(7).flatMap((place) =>
      cards.filter(({ name }) => name === (names[place] ?? names.at(-1))),
    );
    const cars = [own, other].map((car) => ({ ...newCar, ...car }));
    const state = { ...start, drawn: 13, cars, hands: [hand, hand.slice(1)] };
    const { moves } = race.rules.next(state) as Choice<unknown>;
    return (race as Game).notation.write(advise(race, level, race.rules.view(state, 0), moves, seed).move);
  }

  test('easy plays any card that can be played, and otherwise discards any', () => {
    const movesWith = (names: string[]): Set<string> =>
      new Set(range(60).map((seed) => raceMove('easy', names, {}, {}, seed)));
    expect(movesWith(['roll', 'pothole', 'gas can'])).toEqual(new Set(['play roll', 'play pothole']));
    expect(movesWith(['fill tank', 'gas can'])).toEqual(new Set(['discard fill tank', 'discard gas can']));
  });

  test.each<[string, string[], Partial<Car>, Partial<Car>, string]>([
    ['gets into gear', ['roll', 'move 200 miles'], {}, {}, 'play roll'],
    ['drives furthest', ['move 50 miles', 'move 200 miles'], FORWARD, {}, 'play move 200 miles'],
    ['does not drive backwards', ['move 50 miles', 'gas can'], { gear: 'reverse' }, {}, 'discard gas can'],
    ['refuels', ['gas can', 'fill tank', 'move 50 miles'], { ...FORWARD, gas: 0 }, {}, 'play fill tank'],
    ['uses an invented boost', ['rocket', 'move 200 miles'], FORWARD, {}, 'play rocket'],
    ['uses an invented hazard', ['wheel clamp', 'roll'], FORWARD, FORWARD, 'play wheel clamp'],
    ['does not harm itself', ['pothole', 'roll'], FORWARD, {}, 'discard pothole'],
    ['does not help the opponent', ['tailwind', 'roll'], FORWARD, {}, 'discard tailwind'],
  ])('normal %s', (_, names, own, other, move) => expect(raceMove('normal', names, own, other)).toBe(move));

  test.each(['normal', 'hard'] as const)('%s takes a win', (level) => {
    const move = raceMove(level, ['wheel clamp', 'tow truck', 'roll'], { miles: 1000 }, FORWARD);
    expect(move).toBe('play tow truck');
  });
});

describe('the search', () => {
  /** Each move is its own chance of winning, on top of luck that all moves share. */
  function bestOf(favourite: number, others: number[]): { move: number; playouts: number } {
    const random = privateRandom(1, 0);
    let playouts = 0;
    const imagine = () => {
      const luck = random() / 2;
      return (move: number) => {
        playouts++;
        return { chance: move + luck, turns: 10 };
      };
    };
    const { move } = search({
      favourite: { move: favourite, reason: '' },
      others,
      imagine,
      turns: 3000,
      stakes: 0.01,
    });
    return { move, playouts };
  }

  test('finds a better move', () => expect(bestOf(0.2, [0.1, 0.3, 0.25]).move).toBe(0.3));
  test('keeps the favourite otherwise', () => expect(bestOf(0.2, [0.1, 0.19]).move).toBe(0.2));
  test('keeps to its budget', () => expect(bestOf(0.2, [0.3]).playouts).toBe(300));
  test('spends nothing on a forced move', () => expect(bestOf(0.2, []).playouts).toBe(0));
});
