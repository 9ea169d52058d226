import { expect, test } from 'vitest';
import { privateStream } from '../../source/engine/chance.ts';
import { sum } from '../../source/engine/lists.ts';
import { namesOf, nextAfter, opening, outcomeOf, takeTurn, turnsUpTo } from '../../source/engine/match.ts';
import { dice } from '../../source/games/dice/index.ts';
import { mille } from '../../source/games/mille-bornes/index.ts';
import { race } from '../../source/games/race/index.ts';
import { judge } from '../../source/lab/judge.ts';
import { reviewOf } from '../../source/review/review.ts';
import {
  describeDeal,
  describeMistake,
  describeSwing,
  mainTurns,
  summaryOf,
  withOwnMistakes,
} from '../../source/review/words.ts';
import { matchOf } from '../support/matches.ts';
import { SAME_THREAD } from '../support/same-thread.ts';

/** Plays as `normal` does, but for the moves that `instead` names. */
function play(match, turns = Infinity, instead = () => undefined) {
  const { rules, strategies } = match.game;
  let turn = opening(match);
  for (
    let next = nextAfter(match, turn);
    next.kind !== 'result' && turn.number < turns;
    next = nextAfter(match, turn)
  ) {
    if (next.kind === 'chance') turn = takeTurn(match, turn, outcomeOf(match, next));
    else {
      const advice = strategies.normal.choose(
        rules.view(turn.state, next.seat),
        next.moves,
        privateStream(1),
      );
      turn = takeTurn(match, turn, instead(advice, turn) ?? advice.move);
    }
  }
  return turn;
}

async function finalOf(match, last, workers = SAME_THREAD) {
  const reviews = [];
  for await (const review of reviewOf(match, last, workers)) reviews.push(review);
  expect(reviews.map(({ isFinal }) => isFinal).indexOf(true)).toBe(reviews.length - 1);
  for (const { turns } of reviews) expect(turns).toHaveLength(last.number);
  return reviews.at(-1);
}

const HASTY = { ...SAME_THREAD, judge: async (job) => judge({ ...job, effort: job.effort / 20 }) };

test('a deal is luck', async () => {
  const match = { ...matchOf(mille), options: { ...mille.usualOptions, hands: 1 }, seed: 912 };
  const review = await finalOf(match, play(match), HASTY);
  const { start, dealt, end, lost, luck } = review;
  expect(dealt[0]).toBeLessThan(0.4);
  expect(start).toEqual([0.5, 0.5]);
  expect(luck[0]).toBeCloseTo(end[0] - 0.5 + lost[0] - lost[1]);
  expect(describeDeal(review, namesOf(match))).toMatch(
    /^The deal left the chances at \d+% for \w+ and \d+% for \w+\.$/,
  );
}, 60_000);

test.each([{}, { ending: 'round' }, { goal: 400 }])(
  'Five Dice is exact at every turn, under %o',
  async (options) => {
    const match = { ...matchOf(dice), options };
    const last = play(match);
    const { exact, start, end, turns, lost, luck } = await finalOf(match, last);
    expect([start, ...turns.map(({ chances }) => chances)]).toEqual(
      turnsUpTo(last).map(({ state }) => dice.analysis.exact(state).wins),
    );
    expect([exact, sum(end), sum(lost)]).toEqual([true, 1, 0]);
    expect(luck).toEqual(end.map((share, side) => share - start[side]));
  },
);

test('an unfinished game is reviewed as far as it goes, unless it has secrets', async () => {
  const open = matchOf(race);
  const review = await finalOf(open, play(open, 5), HASTY);
  expect(review.end).toEqual(review.turns[4].chances);
  expect(mainTurns(await finalOf(open, opening(open), HASTY))).toEqual([]);
  const secret = matchOf(mille);
  await expect(finalOf(secret, play(secret, 5))).rejects.toThrow('would give away hidden cards');
});

test('a planted blunder is found, and the review is the same on any number of threads', async () => {
  const usual = matchOf(race, { seed: 3 });
  const match = { ...usual, options: { ...usual.options, hand: true } };
  let planted = 0;
  const last = play(match, Infinity, ({ move, reason }, turn) => {
    if (planted || reason !== 'it wins the race') return undefined;
    planted = turn.number + 1;
    return { ...move, action: 'discard' };
  });
  const workers = {
    ...SAME_THREAD,
    judge: async (job) =>
      judge({
        ...job,
        effort: job.positions.some(({ turn }) => turn === planted) ? job.effort : job.effort / 20,
        positions: job.positions.map((each) =>
          each.turn === planted ? each : { ...each, choice: undefined },
        ),
      }),
  };
  const review = await finalOf(match, last, workers);
  const found = review.turns[planted - 1];
  expect(found).toMatchObject({ mistake: true, best: { action: 'play' } });
  expect(mainTurns(review)).toContain(found);
  expect(sum(review.luck)).toBeCloseTo(0);
  const [turn, names] = [turnsUpTo(last)[planted], namesOf(match)];
  expect(describeMistake(match, review, turn, names)).toMatch(
    /^\w+ chose to discard [^%]+ That mistake cost [^%]+ said: play [^%]+, because [^%]+$/,
  );
  for (const side of [0, 1])
    expect(describeSwing(match, review, turn, names, side)).toMatch(
      new RegExp(`^\\w+ drew "[^"]+", after \\w+ chose to discard .* ${names[side]}'s chance `),
    );
  const withComputers = (...seats) => ({
    ...match,
    players: match.players.map((player, seat) => ({
      ...player,
      bot: seats.includes(seat) ? 'easy' : undefined,
    })),
  });
  const isListed = (players, side) => withOwnMistakes(players, review, side).turns[planted - 1].mistake;
  expect(isListed(withComputers(found.seat))).toBe(false);
  expect(isListed(withComputers(0, 1))).toBe(true);
  expect(isListed(withComputers(found.seat), found.seat)).toBe(true);
  expect(isListed(withComputers(), 1 - found.seat)).toBe(false);
  expect(await finalOf(match, last, { ...workers, threads: 5 })).toEqual(review);
});

test('the sentence adds up, and no figure follows a name', () => {
  const review = { start: [0.5, 0.5], end: [0, 1], lost: [0.456, 0.394], turns: [{ loss: 0.456 }] };
  expect(summaryOf(review, ['Player 1', 'Bob'], 0)).toBe(
    "Player 1's chance went from 50% to 0%: luck cost 43 points, own choices cost 46 and the rival's choices gave 39.",
  );
  expect(summaryOf({ ...review, lost: [0, 0.002] }, ['Ann', 'Bob'], 0)).toMatch(
    /50 points and own choices cost nothing\.$/,
  );
});

function verdictIn(state, made) {
  const choice = {
    side: state.seat,
    view: mille.rules.view(state, state.seat),
    moves: mille.rules.next(state).moves,
    made,
  };
  return judge({ game: 'mille', sides: 2, effort: 1, positions: [{ turn: 1, state, choice }] })[0];
}

test('throwing a safety away is a mistake, whatever the rival really holds', () => {
  const script = [
    'Right of Way',
    '25',
    '100',
    '25',
    '100',
    '25',
    '100',
    '25',
    '75',
    '50',
    '75',
    '50',
    '200',
  ].join('\n');
  const { state } = opening(matchOf(mille, { script }));
  const made = { action: 'discard', card: 'Right of Way' };
  const { chances, ...verdict } = verdictIn(state, made);
  expect(verdict.mistake).toBe(true);
  expect(sum(chances)).toBeCloseTo(1);
  const other = {
    ...state,
    hands: [state.hands[0], state.deck.slice(0, 6)],
    deck: [...state.hands[1], ...state.deck.slice(6)],
  };
  expect(verdictIn(other, made)).toMatchObject(verdict);
});

test('a forced move is never a mistake', () => {
  const { state } = opening(matchOf(mille));
  const made = { action: 'discard', card: '100' };
  const forced = { ...state, hands: [['100'], state.hands[1]] };
  expect(verdictIn(forced, made)).toMatchObject({ loss: 0, best: made, mistake: false });
});
