import { describe, expect, test } from 'vitest';
import { privateRandom } from '../../../source/engine/chance.ts';
import { LEVELS } from '../../../source/engine/game.ts';
import { deckFor, without } from '../../../source/games/mille-bornes/cards.ts';
import { notation } from '../../../source/games/mille-bornes/notation.ts';
import { rules } from '../../../source/games/mille-bornes/rules.ts';
import { NEW_SIDE } from '../../../source/games/mille-bornes/side.ts';
import { strategies } from '../../../source/games/mille-bornes/strategy/index.ts';

const SEEDS = [1, 2, 3, 4, 5];
const EXTENDED = { trip: 1000, extender: 0 };
const rolling = (miles) => ({ battle: 'Roll', miles });
const crashed = (miles) => ({ battle: 'Accident', miles });

/** The end of a hand for two. Every other card has been seen, so counting tells what the opponent holds. */
function ending({ sides, hands, deck = [], ...rest }) {
  return {
    ...rules.start({ seats: 2, first: 0, options: {} }),
    owed: [],
    sides: sides.map((side) => ({ ...NEW_SIDE, ...side })),
    hands,
    deck,
    gone: [...hands.flat(), ...deck].reduce(without, deckFor(2)),
    ...rest,
  };
}

function movesOf(level, state) {
  const [view, { moves }] = [rules.view(state, 0), rules.next(state)];
  return SEEDS.map((seed) =>
    notation.write(strategies[level].choose(view, moves, privateRandom(seed, 0)).move),
  );
}

/** Each position has the weakest level that finds the right move, and the reason that it is right. */
const POSITIONS = [
  {
    level: 'normal',
    why: 'stops an opponent who is about to finish, before it drives',
    right: /^play Flat Tire/,
    sides: [rolling(300), rolling(900)],
    hands: [['Flat Tire', '25'], ['100']],
    ...EXTENDED,
  },
  {
    level: 'normal',
    why: 'plays 75 and then 50 to finish, where 100 would leave it stuck',
    right: /^play (75|50)$/,
    sides: [rolling(575), crashed(300)],
    hands: [['100', '75', '50'], ['25']],
  },
  {
    level: 'hard',
    why: 'lets a stranded opponent draw the last card, for the 300 of delayed action',
    right: /^discard (Repairs|Roll)$/,
    sides: [rolling(950), crashed(300)],
    hands: [
      ['50', 'Repairs', 'Repairs', 'Repairs', 'Roll', 'Roll', 'Roll'],
      ['Gasoline', 'Gasoline', 'Spare Tire', 'Spare Tire', 'End of Limit', 'End of Limit'],
    ],
    deck: ['25'],
    ...EXTENDED,
  },
  {
    level: 'hard',
    why: 'attacks with the hazard whose remedies are all gone',
    right: /^play Flat Tire/,
    sides: [rolling(700), rolling(900)],
    hands: [
      ['Out of Gas', 'Flat Tire'],
      ['100', 'Roll', 'Gasoline'],
    ],
    ...EXTENDED,
  },
  {
    level: 'hard',
    why: 'does not give a coup fourré to an opponent who must hold the safety',
    right: /^play Flat Tire/,
    sides: [rolling(500), rolling(300)],
    hands: [
      ['Out of Gas', 'Flat Tire'],
      ['Extra Tank', '100', '100'],
    ],
  },
  {
    level: 'hard',
    why: 'extends when it holds the 300 miles, and the opponent can never move again',
    right: /^extend$/,
    sides: [rolling(700), crashed(300)],
    hands: [
      ['100', '100', '100'],
      ['Roll', '25', '50'],
    ],
    stage: 'extension',
  },
];

describe.each(POSITIONS)('$level $why', ({ level, why: _, right, ...position }) => {
  const state = ending(position);
  const first = LEVELS.indexOf(level);

  test.each(LEVELS.slice(first))('%s finds it', (each) => {
    for (const move of movesOf(each, state)) expect(move).toMatch(right);
  });

  test.each(LEVELS.slice(0, first))('%s misses it', (each) => {
    for (const move of movesOf(each, state)) expect(move).not.toMatch(right);
  });
});
