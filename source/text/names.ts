import { InputError } from '../engine/errors.ts';
import { cleanName, isTooLong, type Player } from '../engine/players.ts';
import { sentence } from '../engine/text.ts';
import type { Plan } from '../room/plan.ts';
import { findPlayer, type Programs } from '../room/programs.ts';
import type { Console } from './console.ts';
import { NAME_PROMPT } from './formats/plain.ts';
import type { Output } from './game.ts';

async function askName(console: Console, find: (typed: string) => Player): Promise<Player> {
  await console.write(NAME_PROMPT);
  const line = (await console.readLine()) ?? '';
  try {
    const player = find(line);
    const typed = cleanName(line) || player.name;
    if (!console.echoes) await console.write(`${typed}\n`);
    // A program's path may be longer than a record allows.
    return { ...player, typed: isTooLong(typed) ? player.name : typed };
  } catch (error) {
    if (!console.echoes) await console.write('\n');
    if (!console.echoes || !(error instanceof InputError)) throw error;
    console.note(sentence(error.message));
    return askName(console, find);
  }
}

/** The plan with every seat filled. */
export async function withAllNames(
  plan: Plan,
  { console, format }: Output,
  programs?: Programs,
): Promise<Plan> {
  const players = [...plan.players];
  while (players.length < plan.seats) {
    const find = (typed: string): Player => findPlayer(typed, players.length, plan, programs);
    players.push(format.converses ? await askName(console, find) : find(''));
  }
  return { ...plan, players };
}
