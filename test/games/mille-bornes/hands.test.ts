import { describe, expect, it } from 'vitest';
import { nextAfter } from '../../../source/engine/match.ts';
import { writeRecord } from '../../../source/engine/record.ts';
import { readRecord } from '../../../source/engine/record-reader.ts';
import { mille } from '../../../source/games/mille-bornes/index.ts';
import { NEW_SIDE } from '../../../source/games/mille-bornes/side.ts';
import { normal } from '../../../source/games/mille-bornes/strategy/normal.ts';
import { fixtureText, matchOf, played } from '../../support/matches.ts';

const { rules } = mille;

/** Seat 0 has reached 700 in the first hand, which is worth 1400 to 100. */
function atFinish(hands, totals) {
  const start = rules.start({ seats: 2, first: 0, options: { hands } });
  const sides = [700, 100].map((miles) => ({ ...NEW_SIDE, miles }));
  return { ...start, stage: 'extension', owed: [], hands: [['25'], ['25']], sides, totals };
}

const finished = (state) => rules.apply(state, { action: 'finish' }).state;

describe('a game of so many hands', () => {
  it.each([1, 3])('ends after %i, and the highest total wins', (hands) => {
    const { match, history } = played(matchOf(mille, { options: { hands } }));
    const { winners, scores } = nextAfter(match, history.last);
    expect(history.last.state.handNumber).toBe(hands);
    expect(winners).toEqual([scores.indexOf(Math.max(...scores))]);
  });

  it('goes on past 5000, and after a tie', () => {
    expect(finished(atFinish(2, [6000, 0])).stage).toBe('scored');
    expect(finished(atFinish(1, [0, 1300]))).toMatchObject({ stage: 'scored', totals: [1400, 1400] });
    expect(finished({ ...atFinish(1, [0, 0]), handNumber: 2 }).stage).toBe('over');
  });

  it('has a computer finish the last hand only if that wins', () => {
    const action = (hands, totals) => normal(rules.view(atFinish(hands, totals), 0)).move.action;
    expect([action(undefined, [0, 0]), action(1, [0, 0]), action(1, [0, 2000])]).toEqual([
      'extend',
      'finish',
      'extend',
    ]);
  });

  it('tells programs and the guide', () => {
    expect(JSON.stringify([{}, { hands: 3 }].map(mille.publicFormat.options))).toBe('[{},{"hands":3}]');
    expect(mille.guide({ seats: 2, options: { hands: 3 } })[0].text[0]).toContain('after 3 hands');
  });

  it('is the only game whose record has version 2', async () => {
    const text = fixtureText('records/v2-mille-one-hand.json');
    expect(JSON.parse(text)).toMatchObject({ version: 2, options: { hands: 1 }, finished: true });
    expect(writeRecord(await readRecord(text, [mille]))).toBe(text);
    expect(JSON.parse(writeRecord(played(matchOf(mille), 2))).version).toBe(1);
  });
});
