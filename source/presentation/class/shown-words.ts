import type { Question } from '../../engine/game.ts';

export const PAUSED: string = 'The teacher has paused everybody. Your game waits.';
export const LAB_COMING: string = 'The lab is being set up';

export function voteStatus({ answers }: Question, vote: number | undefined, isOver: boolean): string {
  if (vote === undefined)
    return isOver ? 'The vote is over.' : `Answer with a digit from 1 to ${answers.length}.`;
  return `${isOver ? 'The vote is over. ' : ''}Your answer: ${vote + 1}, ${answers[vote]}`;
}
