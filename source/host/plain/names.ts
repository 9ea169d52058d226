import { InputError } from '../../engine/errors.ts';
import { cleanName, type Player, readPlayer } from '../../engine/players.ts';
import { sentence } from '../../engine/text.ts';
import type { Plan } from '../../room/plan.ts';
import type { Console } from './console.ts';
import { NAME_PROMPT, type OutputFormat } from './output-format.ts';

async function askName(console: Console, seat: number): Promise<Player> {
  await console.write(NAME_PROMPT);
  const line = (await console.readLine()) ?? '';
  try {
    const player = readPlayer(line, seat);
    const typed = cleanName(line) || player.name;
    if (!console.echoes) await console.write(`${typed}\n`);
    return { ...player, typed };
  } catch (error) {
    if (!console.echoes) await console.write('\n');
    if (!console.echoes || !(error instanceof InputError)) throw error;
    console.note(sentence(error.message));
    return askName(console, seat);
  }
}

/** The plan with every seat filled. */
export async function withAllNames(plan: Plan, console: Console, format: OutputFormat): Promise<Plan> {
  const players = [...plan.players];
  while (players.length < plan.seats) {
    players.push(format.forPeople ? await askName(console, players.length) : readPlayer('', players.length));
  }
  return { ...plan, players };
}
