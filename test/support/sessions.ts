import { requestAt } from '../../source/agents/agent.ts';
import { advise, jobFor } from '../../source/agents/levels.ts';
import { nextOf, reduce } from '../../source/engine/session.ts';
import { sessionOf } from '../../source/room/plan.ts';
import { createStore } from '../../source/room/store.ts';

/** One more turn, with `easy` making any choice. */
export function step(session) {
  const next = nextOf(session);
  const move = () =>
    advise(jobFor(session.match, 'easy', requestAt(session.match, session.history.now, next))).move;
  const action = next.kind === 'choice' ? { type: 'move', step: move() } : { type: 'continue' };
  return reduce(reduce(session, action), { type: 'settle' });
}

/** The route to a plan's game, played on until a turn passes the test or the game ends. */
export function playedUntil(plan, reached = () => false) {
  let session = sessionOf(plan, () => 0);
  while (session.phase !== 'over' && !reached(session.history.now, session)) session = step(session);
  return { to: 'game', session };
}

/** As much of a Room as storage follows. */
export function roomWith(session) {
  const store = createStore(session);
  return {
    ...store,
    get session() {
      return store.get();
    },
  };
}
