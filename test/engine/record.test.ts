import { expect, it } from 'vitest';
import { privateRandom } from '../../source/engine/chance.ts';
import { InputError } from '../../source/engine/errors.ts';
import { nextAfter } from '../../source/engine/match.ts';
import { checkOf, writeRecord } from '../../source/engine/record.ts';
import { readRecord } from '../../source/engine/record-reader.ts';
import { GAMES } from '../../source/games/index.ts';
import { fixtureText, mutated } from '../support/matches.ts';

const textOf = (name) => fixtureText(`records/v1-${name}.json`);
const open = (text) => readRecord(text, GAMES);

/** An edit by somebody who also knows how to mend the check. */
function forged(text, change) {
  const { check: _, turns, ...head } = { ...JSON.parse(text), ...change };
  return JSON.stringify({
    ...head,
    turns,
    check: checkOf(
      head,
      turns.map((turn) => JSON.stringify(turn)),
    ),
  });
}

// Later releases must go on opening these files as they are.
it.each([
  ['dice-finished', 35, [85, 89, 105, 91]],
  ['dice-unfinished', 10, undefined],
  ['mille-finished', 257, [1425, 5275]],
  ['mille-unfinished', 10, undefined],
  ['race-deck-forced', 9, undefined],
  ['race-finished', 120, [540, 1010]],
  ['race-hand-unfinished', 10, undefined],
  ['race-unfinished', 10, undefined],
])('opens the version 1 record %s at turn %d', async (name, cursor, scores) => {
  const saved = await open(textOf(name));
  expect(saved.history.now.number).toBe(cursor);
  expect(nextAfter(saved.match, saved.history.last).scores).toEqual(scores);
  expect(writeRecord(saved)).toBe(textOf(name));
});

it('keeps the deck, the forced turn and what lay ahead of the cursor', async () => {
  const { history } = await open(textOf('race-deck-forced'));
  expect(history.now.state.course.goal).toBe(600);
  expect(history.ahead.turn).toBe(history.last);
  expect(history.now.previous.previous.previous).toMatchObject({
    forced: true,
    steps: [{ name: 'flat tire' }],
  });
});

it('opens a record that was reformatted', async () => {
  const text = textOf('race-deck-forced');
  const reordered = Object.fromEntries(Object.entries(JSON.parse(text)).reverse());
  expect(writeRecord(await open(JSON.stringify(reordered, null, '\t')))).toBe(text);
});

const DICE = textOf('dice-unfinished');
const DEEP = '['.repeat(100_000) + ']'.repeat(100_000);

it.each([
  ['empty', ' \n', /empty/],
  ['cut short', DICE.slice(0, -9), /cut short/],
  ['foreign', '{"name": "other"}', /not a Milepost record/],
  ['null', 'null', /not a Milepost record/],
  ['newer', DICE.replace('"version": 1', '"version": 3'), /newer Milepost/],
  ['renamed', DICE.replace('Ann', 'Eve'), /has been changed/],
  ['given a better roll', DICE.replace(/\d \d \d \d \d/, '6 6 6 6 6'), /turn 1 does not follow/],
  ['nested without end', DICE.replace('"options": {}', `"options": ${DEEP}`), /has been changed/],
  [
    'nested in a turn',
    DICE.replace(/\["\d[ \d]+"\]/, `{"forced": "66666", "x": ${DEEP}}`),
    /"turns" is missing or wrong/,
  ],
  ['spoilt in its deck', textOf('race-deck-forced').replace('"mpg":25', '"mpg":0'), /damaged: "mpg" must/],
  ['of an unknown game', forged(DICE, { game: 'chess' }), /does not know/],
  ['short of players', forged(DICE, { players: [{ name: 'Ann' }] }), /not 1/],
  ['started by nobody', forged(DICE, { first: 4 }), /not a seat/],
  ['named in escape codes', forged(DICE, { players: [{ name: '\x1b[2J' }, { name: 'Bob' }] }), /"players"/],
  [
    'played on after the end',
    forged(textOf('dice-finished'), {
      turns: [...JSON.parse(textOf('dice-finished')).turns, { forced: '1 1 1 1 1' }],
    }),
    /does not follow/,
  ],
])('says what is wrong with a record that is %s', async (_, text, message) => {
  const error = await open(text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

it.each(['dice-unfinished', 'mille-unfinished', 'race-hand-unfinished', 'race-deck-forced'])(
  'gives the same game or a clear error for a damaged %s',
  async (name) => {
    const random = privateRandom(1, 0);
    const pieces = [
      'null',
      '[]',
      '{}',
      '-1',
      '1e400',
      '0.5',
      '""',
      'true',
      '__proto__',
      '\\u001b',
      '{"forced":"1"}',
    ];
    for (let round = 0; round < 400; round++) {
      const outcome = await open(mutated(textOf(name), random, pieces)).then(writeRecord, (error) => error);
      if (outcome instanceof InputError) expect(outcome.message).toMatch(/^\P{Cc}+$/u);
      else expect(outcome).toBe(textOf(name));
    }
  },
);
