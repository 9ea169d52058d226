import type { Notation } from '../../engine/game.ts';
import { type Dice, isRoll } from './dice.ts';
import { inForce } from './options.ts';
import type { DiceKinds } from './rules.ts';
import { diceForm, notARoll } from './script.ts';

export function writeDice(dice: Dice): string {
  return dice.join(' ');
}

function readDice(line: string, count: number): Dice {
  const dice = Array.from(line.normalize('NFKC').replace(/[\s,;"]/g, ''), Number);
  if (isRoll(dice, count)) return dice;
  throw notARoll(line, [], count);
}

export const notation: Notation<DiceKinds> = {
  write: writeDice,
  scriptForm: ({ options }) => diceForm(inForce(options).dice),
  outcomeReader:
    ({ options }) =>
    (line) =>
      readDice(line, inForce(options).dice),
};
