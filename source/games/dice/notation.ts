import { InputError } from '../../engine/errors.ts';
import type { Notation } from '../../engine/game.ts';
import { quote } from '../../engine/text.ts';
import { type Dice, diceInWords, exampleRoll, isRoll } from './dice.ts';
import { inForce } from './options.ts';
import type { DiceKinds } from './rules.ts';
import { diceForm } from './script.ts';

export function writeDice(dice: Dice): string {
  return dice.join(' ');
}

function readDice(line: string, count: number): Dice {
  const dice = Array.from(line.normalize('NFKC').replace(/[\s,;"]/g, ''), Number);
  if (isRoll(dice, count)) return dice;
  throw new InputError(
    `${quote(line)} is not a roll. Write ${diceInWords(count)} from 1 to 6, such as ${writeDice(exampleRoll(count))}.`,
  );
}

export const notation: Notation<DiceKinds> = {
  write: writeDice,
  scriptForm: ({ options }) => diceForm(inForce(options).dice),
  outcomeReader:
    ({ options }) =>
    (line) =>
      readDice(line, inForce(options).dice),
};
