import { InputError } from '../engine/errors.ts';
import type { Question } from '../engine/game.ts';
import { cleanName } from '../engine/players.ts';
import { graphemes, quote } from '../engine/text.ts';
import { GAMES } from '../games/index.ts';

export const FEWEST_ANSWERS: number = 2;
export const MOST_ANSWERS: number = 6;
/** In characters. */
const LONGEST_QUESTION: number = 160;
const LONGEST_ANSWER: number = 60;

export const READY_QUESTIONS: readonly Question[] = GAMES.flatMap(({ questions }) => questions ?? []);

function cleanText(what: string, typed: string, longest: number): string {
  const text = cleanName(typed);
  if (graphemes(text).length > longest)
    throw new InputError(`the ${what} ${quote(text)} is too long. It can have ${longest} characters.`);
  return text;
}

/** A question that is fit to ask, without its blank answers. It throws an InputError. */
export function readQuestion(typed: Question): Question {
  const text = cleanText('question', typed.text, LONGEST_QUESTION);
  const answers = typed.answers.map((answer) => cleanText('answer', answer, LONGEST_ANSWER)).filter(Boolean);
  if (!text) throw new InputError('the question is empty.');
  if (answers.length < FEWEST_ANSWERS || answers.length > MOST_ANSWERS)
    throw new InputError(
      `a question has ${FEWEST_ANSWERS} to ${MOST_ANSWERS} answers, not ${answers.length}.`,
    );
  const twice = answers.find((answer, index) => answers.indexOf(answer) < index);
  if (twice) throw new InputError(`the answer ${quote(twice)} is there twice.`);
  return { text, answers };
}
