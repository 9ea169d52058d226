import type { LessonState } from '../../classroom/lesson.ts';
import type { Game } from '../../engine/game.ts';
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
