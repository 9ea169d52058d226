import { expect, test } from 'vitest';
import { levelEntrant, playContest, programEntrant } from '../../source/agents/entrant.ts';
import { gameNamed } from '../../source/games/index.ts';
import { fakeProgram } from '../support/programs.ts';

async function heardIn(game, options) {
  const program = fakeProgram();
  await playContest({
    game,
    options,
    seed: 1,
    entrants: [programEntrant(program, 'my'), levelEntrant('easy')],
  });
  return program.runs[0];
}

const firstChoice = (heard) => heard.find(({ type }) => type === 'choice');

test("the race's public format", async () => {
  const race = gameNamed('race');
  const heard = await heardIn(race, { ...race.usualOptions, hand: true, score: true });
  const { cards, ...options } = heard[0].options;
  expect(options).toEqual({ hand: true, extras: false, score: true, goal: 1000, stop_at_start_line: false });
  expect(cards).toContainEqual({
    name: 'roll',
    weight: 7,
    target: 'self',
    set: { gear: 'forward' },
    points: 25,
  });
  const car = { gas: 20, miles: 0, gear: 'park', mpg: 20, tank: 20 };
  expect(firstChoice(heard).view).toEqual({
    hand: heard.slice(0, 14).flatMap(({ card }) => card ?? []),
    hand_sizes: [7, 6],
    turn: 1,
    goal: 1000,
    cars: [car, car],
    scores: [0, 0],
  });
});

test("Mille Bornes's public format", async () => {
  const heard = await heardIn(gameNamed('mille'), {});
  const [, deal, draw] = heard;
  const side = {
    miles: 0,
    rolling: false,
    hazard: null,
    needs: 'Roll',
    limited: false,
    two_hundreds: 0,
    safeties: [],
    coups: [],
    total: 0,
  };
  expect(firstChoice(heard).view).toEqual({
    hand: [...deal.hands[0], draw.card],
    hand_sizes: [7, 6],
    hand_number: 1,
    side: 0,
    sides: [side, side],
    trip: 700,
    extender: null,
    deck_size: 88,
    gone: [],
  });
  const moves = heard.flatMap((message) => message.moves ?? []);
  expect(moves).toContainEqual({ action: 'play', card: 'Speed Limit', target: 1 });
  expect(moves).toContainEqual({ action: 'discard', card: 'Roll' });
});

test('a game that declares no public format can be played all the same', async () => {
  const heard = await heardIn({ ...gameNamed('mille'), publicFormat: undefined }, {});
  expect(firstChoice(heard).moves).toContainEqual({ action: `discard ${firstChoice(heard).view.hand[0]}` });
  expect(heard.at(-1).type).toBe('end');
});
