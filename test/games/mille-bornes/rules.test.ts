import { describe, expect, it } from 'vitest';
import { opening, turnsUpTo } from '../../../source/engine/match.ts';
import { deckFor } from '../../../source/games/mille-bornes/cards.ts';
import { mille } from '../../../source/games/mille-bornes/index.ts';
import { isRolling, NEW_SIDE } from '../../../source/games/mille-bornes/side.ts';
import { matchOf, played } from '../../support/matches.ts';

const { rules } = mille;
const ROLLING = { battle: 'Roll' };
const RIGHT_OF_WAY = { safeties: ['Right of Way'] };
const BREAKDOWNS = [
  ['Out of Gas', 'Gasoline', 'Extra Tank'],
  ['Flat Tire', 'Spare Tire', 'Puncture-Proof'],
  ['Accident', 'Repairs', 'Driving Ace'],
];

/** Seat 0 is to move. Every hand that is not given holds one 25. */
function table({ seats = 2, sides = [], hands = [], ...rest } = {}) {
  const start = rules.start({ seats, first: 0 });
  return {
    ...start,
    owed: [],
    deck: ['25', '50', '75'],
    hands: start.hands.map((_, seat) => hands[seat] ?? ['25']),
    sides: start.sides.map((_, side) => ({ ...NEW_SIDE, ...sides[side] })),
    ...rest,
  };
}

/** Seat 0 plays a card, which it holds beside a 25. */
function play(card, setup = {}, target = undefined) {
  const hands = Object.assign([[card, '25']], setup.hands);
  return rules.apply(table({ ...setup, hands }), { action: 'play', card, target });
}

const may = (card, side) => !play(card, { sides: [side] }).refusal;
const mayAttack = (card, side) => !play(card, { sides: [{}, side] }, 1).refusal;
const pointsOf = ({ state }) => state.totals;

describe('the set-up', () => {
  it('has the right copies of each card', () => {
    const counts = (seats) =>
      deckFor(seats).reduce((all, card) => Object.assign(all, { [card]: (all[card] ?? 0) + 1 }), {});
    const common = {
      25: 10,
      50: 10,
      75: 10,
      100: 12,
      200: 4,
      Roll: 14,
      'End of Limit': 6,
      Gasoline: 6,
      'Spare Tire': 6,
      Repairs: 6,
      'Right of Way': 1,
      'Extra Tank': 1,
      'Puncture-Proof': 1,
      'Driving Ace': 1,
    };
    expect(counts(4)).toEqual({
      ...common,
      Stop: 5,
      'Speed Limit': 4,
      'Out of Gas': 3,
      'Flat Tire': 3,
      Accident: 3,
    });
    expect(counts(3)).toEqual({
      ...common,
      Stop: 4,
      'Speed Limit': 3,
      'Out of Gas': 2,
      'Flat Tire': 2,
      Accident: 2,
    });
  });

  it.each([
    [2, 2, 101, 700],
    [3, 3, 101, 700],
    [4, 2, 106, 1000],
    [6, 3, 106, 700],
  ])('gives %d players %d sides, %d cards and a trip of %d', (seats, sides, cards, trip) => {
    const { state } = opening(matchOf(mille, { seats }));
    expect([state.sides.length, state.deck.length, state.trip]).toEqual([sides, cards - 6 * seats - 1, trip]);
    expect(state.hands.map((hand) => hand.length)).toEqual([7, ...Array(seats - 1).fill(6)]);
  });

  it('deals one card at a time, beginning with the seat that starts', () => {
    const { state } = opening(matchOf(mille, { first: 1, script: `${'Roll\n100\n'.repeat(6)}Stop` }));
    expect(state.hands).toEqual([Array(6).fill('100'), [...Array(6).fill('Roll'), 'Stop']]);
  });

  it('rotates the start, and deals later hands from the seed alone', () => {
    const deals = (script) =>
      turnsUpTo(played(matchOf(mille, { seats: 3, script })).history.last).filter((turn) =>
        turn.events.some(({ type }) => type === 'deal'),
      );
    const [plain, stacked] = [deals(''), deals('200\n'.repeat(4))];
    expect(plain.slice(0, 3).map(({ state }) => state.seat)).toEqual([0, 1, 2]);
    expect(stacked[1].state.hands).toEqual(plain[1].state.hands);
  });
});

describe('what may be played', () => {
  it('distance: only while rolling, within the limit, two 200s, and never past the end', () => {
    expect([{}, { battle: 'Stop' }, ROLLING].map((side) => may('25', side))).toEqual([false, false, true]);
    expect(
      ['25', '50', '75', '100', '200'].filter((card) => may(card, { ...ROLLING, limited: true })),
    ).toEqual(['25', '50']);
    expect([1, 2].map((twoHundreds) => may('200', { ...ROLLING, twoHundreds }))).toEqual([true, false]);
    expect(['50', '100'].map((card) => may(card, { ...ROLLING, miles: 650 }))).toEqual([true, false]);
  });

  it.each([...BREAKDOWNS, ['Stop', 'Roll', 'Right of Way']])(
    '%s: on a rolling side without the safety',
    (hazard, _, safety) => {
      const sides = [ROLLING, {}, { battle: 'Accident' }, { ...ROLLING, safeties: [safety] }];
      expect(sides.map((side) => mayAttack(hazard, side))).toEqual([true, false, false, false]);
    },
  );

  it('Speed Limit: on any side with no limit and no Right of Way', () => {
    const sides = [ROLLING, {}, { battle: 'Accident' }, { limited: true }, RIGHT_OF_WAY];
    expect(sides.map((side) => mayAttack('Speed Limit', side))).toEqual([true, true, true, false, false]);
    expect([true, false].map((limited) => may('End of Limit', { limited }))).toEqual([true, false]);
    expect(play('Speed Limit', { seats: 4 }, 0).refusal).toMatch(/opponent/);
  });

  it.each(BREAKDOWNS)('%s: cured by %s or %s, and then a Roll must follow', (hazard, remedy, safety) => {
    expect([hazard, 'Stop', 'Roll', null].map((battle) => may(remedy, { battle }))).toEqual([
      true,
      false,
      false,
      false,
    ]);
    for (const card of [remedy, safety]) {
      const [cured] = play(card, { sides: [{ battle: hazard }] }).state.sides;
      expect([may('25', cured), may('Roll', cured)]).toEqual([false, true]);
      expect(may('25', play(card, { sides: [{ battle: hazard, ...RIGHT_OF_WAY }] }).state.sides[0])).toBe(
        true,
      );
    }
  });

  it('does not say that a Roll would make a needless remedy playable', () => {
    expect(play('Repairs').refusal).toBe('you have had no accident');
  });

  it('Roll: when not rolling, over nothing worse than Stop', () => {
    const sides = [{}, { battle: 'Stop' }, { battle: 'Flat Tire' }, ROLLING, RIGHT_OF_WAY];
    expect(sides.map((side) => may('Roll', side))).toEqual([true, true, false, false, false]);
  });

  it('Right of Way: cancels Stop and Speed Limit, but no breakdown', () => {
    const over = (battle) => play('Right of Way', { sides: [{ battle, limited: true }] }).state.sides[0];
    expect(may('200', over('Stop'))).toBe(true);
    for (const [battle] of BREAKDOWNS) expect(over(battle)).toMatchObject({ battle, limited: false });
  });

  it('lets a side with Right of Way drive, and be attacked, on an empty pile or a remedy', () => {
    const [repaired] = play('Repairs', { sides: [{ battle: 'Accident', ...RIGHT_OF_WAY }] }).state.sides;
    for (const side of [RIGHT_OF_WAY, repaired])
      expect([may('100', side), mayAttack('Flat Tire', side)]).toEqual([true, true]);
  });

  it.each(['Roll', 'Extra Tank', 'Speed Limit'])('discards %s without playing it', (card) => {
    const { state } = rules.apply(table({ hands: [[card]] }), { action: 'discard', card });
    expect(state).toMatchObject({ sides: [NEW_SIDE, NEW_SIDE], seat: 1, deck: ['25', '50', '75'] });
  });
});

describe('whose turn it is', () => {
  it('is the same player after a safety, even with the deck empty', () => {
    expect(play('Extra Tank').state).toMatchObject({ seat: 0, owed: [0] });
    expect(rules.next(play('Extra Tank', { deck: [] }).state)).toMatchObject({ kind: 'choice', seat: 0 });
  });

  it('skips a player with no cards, and ends the hand when all are gone', () => {
    expect(play('Roll', { seats: 3, deck: [], hands: { 1: [] } }).state).toMatchObject({ seat: 2, owed: [] });
    expect(play('Roll', { deck: [], hands: [['Roll'], []] }).state.stage).toBe('scored');
  });

  it('lets partners share their piles', () => {
    const { state } = rules.apply(table({ seats: 6, seat: 4, sides: [{}, ROLLING] }), {
      action: 'play',
      card: '25',
    });
    expect(state.sides.map(({ miles }) => miles)).toEqual([0, 25, 0]);
  });
});

describe('a coup fourré', () => {
  const ambush = { seats: 4, sides: [{}, ROLLING], hands: { 3: ['Driving Ace', '25'] } };

  it('is played by either partner, leaves the pile as it was, and skips those between', () => {
    const { state, events } = play('Accident', ambush, 1);
    expect(events.map(({ seat, action }) => `${seat} ${action}`)).toEqual(['0 play', '3 coup']);
    expect(state.seat).toBe(3);
    expect(state.sides[1]).toMatchObject({ battle: 'Roll', safeties: ['Driving Ace'] });
  });

  it.each([
    [3, 2],
    [1, 1],
    [0, 0],
  ])('with %d cards in the deck draws %d', (size, draws) => {
    expect(play('Accident', { ...ambush, deck: Array(size).fill('25') }, 1).state.owed).toEqual(
      Array(draws).fill(3),
    );
  });

  it('is not played for another side', () => {
    expect(play('Accident', { ...ambush, hands: { 2: ['Driving Ace'] } }, 1).state.sides[1].battle).toBe(
      'Accident',
    );
  });

  it('against a Speed Limit cures a Stop, but no breakdown', () => {
    const over = (battle) =>
      play('Speed Limit', { sides: [{}, { battle }], hands: { 1: ['Right of Way', '25'] } }, 1).state
        .sides[1];
    expect(isRolling(over('Stop'))).toBe(true);
    for (const [battle] of BREAKDOWNS) expect(over(battle)).toMatchObject({ battle, limited: false });
  });

  it('is not made by a safety drawn after the attack', () => {
    const attacked = play('Accident', { sides: [{}, ROLLING], deck: ['Driving Ace'] }, 1).state;
    const { state } = rules.apply(rules.apply(attacked, 'Driving Ace').state, {
      action: 'play',
      card: 'Driving Ace',
    });
    expect(state.sides[1]).toMatchObject({ battle: null, coups: [] });
  });

  it('is worth 400 in all', () => {
    expect(
      pointsOf(
        play('Accident', { sides: [{}, ROLLING], deck: [], hands: [['Accident'], ['Driving Ace']] }, 1),
      ),
    ).toEqual([0, 400]);
  });
});

describe('the end of a hand', () => {
  const NEAR = { ...ROLLING, miles: 675, twoHundreds: 1 };
  const DRIVEN = { miles: 100 };
  const finish = (setup) => rules.apply(play('25', setup).state, { action: 'finish' });
  const lastCard = (setup) =>
    rules.apply(table({ deck: [], hands: [['25'], [], []], ...setup }), { action: 'discard', card: '25' });

  it('asks about the extension at 700, which makes the trip 1000 and passes the turn', () => {
    const { state } = play('25', { sides: [NEAR] });
    expect(rules.next(state)).toMatchObject({ seat: 0, moves: [{ action: 'extend' }, { action: 'finish' }] });
    expect(rules.apply(state, { action: 'extend' }).state).toMatchObject({ trip: 1000, seat: 1, owed: [1] });
  });

  it('does not ask with no cards left, or in a trip of 1000', () => {
    expect(play('25', { sides: [NEAR], deck: [], hands: [['25'], []] }).state.stage).toBe('scored');
    expect(play('25', { seats: 4, sides: [NEAR] }).state.stage).toBe('play');
    expect(pointsOf(play('25', { seats: 4, sides: [{ ...NEAR, miles: 975 }, DRIVEN] }))).toEqual([1400, 100]);
  });

  it('pays for the trip, a safe trip and a shutout, and nothing for a safety in the hand', () => {
    expect(pointsOf(finish({ sides: [NEAR, DRIVEN], hands: { 1: ['Extra Tank'] } }))).toEqual([1100, 100]);
    expect(pointsOf(finish({ sides: [{ ...NEAR, twoHundreds: 0 }, DRIVEN] }))).toEqual([1400, 100]);
    expect(pointsOf(finish({ sides: [NEAR] }))).toEqual([1600, 0]);
  });

  it('pays a shutout once with three sides, and only with both at 0', () => {
    expect(pointsOf(finish({ seats: 3, sides: [NEAR] }))).toEqual([1600, 0, 0]);
    expect(pointsOf(finish({ seats: 3, sides: [NEAR, {}, DRIVEN] }))).toEqual([1100, 0, 100]);
  });

  it('pays delayed action for finishing after drawing the last card', () => {
    const { state } = rules.apply(table({ sides: [NEAR, DRIVEN], deck: ['25'], owed: [0] }), '25');
    expect(pointsOf(finish({ ...state, hands: [] }))).toEqual([1400, 100]);
  });

  it('pays 700 for four safeties with no coup', () => {
    expect(
      pointsOf(lastCard({ sides: [{ safeties: ['Right of Way', ...BREAKDOWNS.map((cards) => cards[2])] }] })),
    ).toEqual([700, 0]);
  });

  it('pays the extension to a caller who makes it, and otherwise to each other side', () => {
    const extended = { seats: 3, trip: 1000, sides: [{ ...NEAR, miles: 975 }, { miles: 700 }, DRIVEN] };
    expect(pointsOf(play('25', { ...extended, extender: 0 }))).toEqual([1600, 700, 100]);
    expect(pointsOf(play('25', { ...extended, extender: 1 }))).toEqual([1600, 700, 300]);
    expect(pointsOf(lastCard({ ...extended, extender: 1 }))).toEqual([1175, 700, 300]);
  });

  it.each([
    [[4999, 0], undefined],
    [[5000, 0], [0]],
    [[5000, 5025], [1]],
    [[5100, 5100], undefined],
  ])('with totals of %j has the winners %j', (totals, winners) => {
    expect(rules.next(lastCard({ totals }).state).winners).toEqual(winners);
  });
});
