import { InputError } from '../../engine/errors.ts';
import type { Notation } from '../../engine/game.ts';
import { quote } from '../../engine/text.ts';
import { type Dice, isRoll } from './dice.ts';
import type { DiceKinds } from './rules.ts';

export function writeDice(dice: Dice): string {
  return dice.join(' ');
}

function readDice(line: string): Dice {
  const dice = Array.from(line.normalize('NFKC').replace(/[\s,;"]/g, ''), Number);
  if (isRoll(dice)) return dice;
  throw new InputError(`${quote(line)} is not a roll. Write five dice from 1 to 6, such as 1 3 5 5 6.`);
}

export const notation: Notation<DiceKinds> = { write: writeDice, outcomeReader: () => readDice };
