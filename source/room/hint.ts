import { requestAt } from '../agents/agent.ts';
import { advise, jobFor } from '../agents/levels.ts';
import type { Choice } from '../engine/game.ts';
import { type Match, namesOf, offerOf, type Turn } from '../engine/match.ts';
import { type Figures, type Ranking, viewedChoice } from '../lab/judge.ts';
import type { Workers } from '../lab/simulate.ts';

export interface HintedMove {
  readonly move: unknown;
  /** Its place among the choice's moves. */
  readonly index: number;
  /** "play Roll" */
  readonly label: string;
  /** Whether it is another move than the best, and the review would not call it a mistake. */
  readonly close: boolean;
  /** Absent while the odds are hidden, and in a game that has no review. */
  readonly figures?: Figures;
}

export interface Hint {
  /** The best first. */
  readonly moves: readonly HintedMove[];
  /** For the best: "it leaves 100, and you hold a 100". */
  readonly reason: string;
}

/** The review's ranking of the choice after a turn. In a game without one, it is what `normal` would do. */
export async function hintAt(
  match: Match,
  turn: Turn,
  choice: Choice<unknown>,
  workers: Workers,
): Promise<Hint> {
  const { id, analysis, notation, words } = match.game;
  const viewed = viewedChoice(match, turn, choice);
  const byRule = (): Ranking => {
    const { move, reason } = advise(jobFor(match, 'normal', requestAt(match, turn, choice)));
    return { moves: [{ move, close: false }], reason };
  };
  const { moves, reason } = analysis?.outlook
    ? await workers.rank({ game: id, turn: turn.number + 1, choice: viewed })
    : byRule();
  const { options } = offerOf(match, turn, choice);
  const written = choice.moves.map(notation.write);
  return {
    moves: moves.map((ranked) => {
      const index = written.indexOf(notation.write(ranked.move));
      return { ...ranked, index, label: options[index] };
    }),
    reason: words.reason?.(viewed.view, moves[0].move, namesOf(match)) ?? reason,
  };
}

export function withoutFigures({ moves, reason }: Hint): Hint {
  return { moves: moves.map((move) => ({ ...move, figures: undefined })), reason };
}
