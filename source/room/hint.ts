import { requestAt } from '../agents/agent.ts';
import { advise, jobFor } from '../agents/levels.ts';
import type { Choice } from '../engine/game.ts';
import { type Match, offerOf, type Turn } from '../engine/match.ts';

export interface Hint {
  readonly move: unknown;
  /** Its place among the choice's moves. */
  readonly index: number;
  /** "play Roll, because you cannot drive without it." */
  readonly text: string;
}

/** What `normal` would do. It answers at once. */
export function hintAt(match: Match, turn: Turn, choice: Choice<unknown>): Hint {
  const { move, reason } = advise(jobFor(match, 'normal', requestAt(match, turn, choice)));
  const { write } = match.game.notation;
  const index = choice.moves.findIndex((each) => write(each) === write(move));
  return { move, index, text: `${offerOf(match, turn, choice).options[index]}, because ${reason}.` };
}
