import type { LessonState } from '../../classroom/lesson.ts';
import type { Game, Question } from '../../engine/game.ts';
import { changedOptions, describeOption } from '../../engine/options.ts';

export type GivenRules = LessonState['rules'];

/** "goal 50, ending round" */
export function rulesInWords(game: Game, options: unknown): string {
  const changed = changedOptions(game, options).map((option) => describeOption(option, options));
  return changed.join(', ') || 'the usual rules';
}

/** What the teacher has given since `earlier`, or nothing. */
export function newsOfRules(earlier: GivenRules | undefined, given: GivenRules): string {
  return [...given]
    .filter(([game, options]) => earlier?.get(game) !== options)
    .map(([game, options]) => `New rules for ${game.title}: ${rulesInWords(game, options)}.`)
    .join(' ');
}

export const PAUSED: string = 'The teacher has paused everybody. Your game waits.';
export const LAB_COMING: string = 'The lab is being set up';

export function voteStatus({ answers }: Question, vote: number | undefined, isOver: boolean): string {
  if (vote === undefined)
    return isOver ? 'The vote is over.' : `Answer with a digit from 1 to ${answers.length}.`;
  return `${isOver ? 'The vote is over. ' : ''}Your answer: ${vote + 1}, ${answers[vote]}`;
}
