import { describe, expect, it } from 'vitest';
import { rematch, turnsUpTo } from '../../source/engine/match.ts';
import { isAtSheet, nextOf, openSession, reduce } from '../../source/engine/session.ts';
import { dice } from '../../source/games/dice/index.ts';
import { mille } from '../../source/games/mille-bornes/index.ts';
import { matchOf, played } from '../support/matches.ts';

const SIXES = [6, 6, 6, 6, 6];
const AGAINST_BOT = [{ name: 'Ann' }, { name: 'Turbo', bot: 'easy' }];
const act = (session, ...actions) =>
  actions.reduce((now, each) => reduce(now, typeof each === 'string' ? { type: each } : each), session);
const turns = (session, count) => act(session, ...Array(count).fill(['continue', 'settle']).flat());
const rollsOf = ({ history }) =>
  turnsUpTo(history.now)
    .slice(1)
    .map(({ steps }) => steps[0]);
const discard = (session, place = -1) =>
  act(session, { type: 'move', step: nextOf(session).moves.at(place) }, 'settle');
const fresh = openSession(matchOf(dice));

describe('phases', () => {
  it('go from a pause to an animation, which a key only completes', () => {
    const steps = [fresh, act(fresh, 'continue'), act(fresh, 'continue', 'continue')];
    expect(steps.map(({ phase, history }) => `${phase} ${history.now.number}`)).toEqual([
      'paused 0',
      'animating 1',
      'paused 1',
    ]);
  });

  it('stop at the end, and autoplay with them', () => {
    const over = turns(act(fresh, { type: 'autoplay', on: true }), 200);
    expect(over).toMatchObject({ phase: 'over', autoplay: false });
    expect(act(over, 'continue').history).toBe(over.history);
    expect(act(over, 'back').phase).toBe('paused');
  });

  it('wait for a choice, and refuse an illegal one with its reason', () => {
    const waiting = openSession(matchOf(mille, { script: '100' }));
    const refused = act(waiting, 'continue', { type: 'move', step: { action: 'play', card: '100' } });
    expect(refused).toMatchObject({ phase: 'waiting', refusal: 'you need Roll first' });
    expect(refused.history).toBe(waiting.history);
    expect(discard(refused).refusal).toBeUndefined();
    expect(act(fresh, { type: 'move', step: SIXES }).refusal).toMatch(/nothing to choose/);
  });

  it('pause at a score sheet', () => {
    let session = openSession(matchOf(mille));
    while (session.phase === 'waiting') session = discard(session);
    expect([session.phase, isAtSheet(session), session.history.now.number]).toEqual(['paused', true, 101]);
    expect(act(session, { type: 'force', step: 'Roll' }).refusal).toMatch(/nothing to force/);
    expect(turns(session, 1).history.now.state.handNumber).toBe(2);
  });
});

describe('time travel', () => {
  const later = turns(fresh, 5);

  it('goes back and forward, and stops at both ends', () => {
    const at = (...actions) => act(later, ...actions).history.now.number;
    expect([at('back'), at('back', 'forward'), at('forward'), at(...Array(9).fill('back'))]).toEqual([
      4, 5, 5, 0,
    ]);
    expect([
      at({ type: 'jump', turn: 2 }),
      at({ type: 'jump', turn: 0 }, { type: 'jump', turn: 99 }),
    ]).toEqual([2, 5]);
  });

  it('is no re-roll, and turns autoplay off', () => {
    const back = act(later, { type: 'autoplay', on: true }, 'back', 'back');
    expect(back.autoplay).toBe(false);
    expect(rollsOf(turns(back, 4))).toEqual(rollsOf(turns(fresh, 7)));
  });

  it("steps over a computer's turn, and draws the same cards after another move", () => {
    const round = discard(discard(openSession(matchOf(mille, { players: AGAINST_BOT }))));
    const back = act(round, 'back');
    expect([back.history.now.number, act(back, 'forward').history.now.number]).toEqual([0, 2]);
    expect(discard(back).history.last).toBe(round.history.last);
    const other = discard(back, -2);
    expect(other.history.ahead).toBeUndefined();
    expect(discard(other).history.now.state.deck).toEqual(round.history.now.state.deck);
  });

  it('never adds to a replay', () => {
    const { match, history } = played(matchOf(dice), 3);
    const replay = act(
      openSession(match, history, true),
      { type: 'jump', turn: 0 },
      { type: 'autoplay', on: true },
    );
    expect(turns(replay, 9)).toMatchObject({ autoplay: false, history: { last: { number: 3 } } });
    expect(act(replay, { type: 'force', step: SIXES }).history).toBe(replay.history);
  });
});

describe('what if?', () => {
  const forced = act(turns(fresh, 5), 'back', 'back', 'back', { type: 'force', step: SIXES }, 'settle');

  it('marks the turn and drops what lay ahead', () => {
    expect(forced.history.last).toMatchObject({ number: 3, forced: true, steps: [SIXES] });
  });

  it('replaces that one outcome and no other', () => {
    expect(rollsOf(turns(forced, 3))).toEqual(rollsOf(turns(fresh, 6)).with(2, SIXES));
  });

  it('is repeated after going back, until it is left to chance again', () => {
    expect(rollsOf(turns(act(forced, 'back'), 1))[2]).toEqual(SIXES);
    expect(rollsOf(act(forced, 'back', 'force'))).toEqual(rollsOf(turns(fresh, 3)));
  });
});

it('lets chance take over from a script, with the rolls that the seed has for those turns', () => {
  expect(rollsOf(turns(openSession(matchOf(dice, { script: '66666' })), 3))).toEqual(
    rollsOf(turns(fresh, 3)).with(0, SIXES),
  );
});

it('gives a rematch a new seed, no script and the next seat', () => {
  expect(rematch(matchOf(dice, { first: 3, script: '66666' }), 9)).toMatchObject({
    seed: 9,
    first: 0,
    script: [],
  });
});
