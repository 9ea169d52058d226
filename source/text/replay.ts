import { turnsUpTo } from '../engine/history.ts';
import { type Match, nextAfter, type Turn, traitsOf } from '../engine/match.ts';
import type { Saved } from '../engine/record.ts';
import { shown } from '../presentation/keys.ts';
import { isQuit } from './commands.ts';
import { type Console, lines } from './console.ts';
import { choicePrompt, keyToGoOn, NAME_PROMPT, type OutputFormat, seedNote } from './output-format.ts';

/** The offer that a person was made before this turn, and their answer. */
function dialogue(match: Match, turn: Turn, format: OutputFormat): string {
  const next = turn.previous && nextAfter(match, turn.previous);
  if (format.voice || !turn.previous || next?.kind !== 'choice' || match.players[next.seat].bot) return '';
  const { write } = match.game.notation;
  const answer = next.moves.findIndex((move) => write(move) === write(turn.steps[0])) + 1;
  return (
    format.choice(match, turn.previous, next) + (format.forPeople ? `${choicePrompt(next)}${answer}\n` : '')
  );
}

/** Waits for a key, and meanwhile answers a listener's requests. */
async function goesOn(match: Match, turn: Turn, console: Console, { voice }: OutputFormat): Promise<boolean> {
  for (;;) {
    const typed = await console.readKey();
    if (!voice || !typed?.trim()) return !isQuit(typed);
    if (isQuit(voice.keyFor(typed, ['quit']))) return false;
    await console.write(
      voice.answer(typed, match, turn, null) ?? lines(voice.help(match, turn, null, ['quit'])),
    );
  }
}

/** Prints what the game printed. */
export async function replayPlainly(
  { match, history }: Saved,
  console: Console,
  format: OutputFormat,
  pauses: boolean,
): Promise<void> {
  const prompts = match.players.flatMap(({ typed }) => (typed === undefined ? [] : [NAME_PROMPT + typed]));
  if (pauses) console.note(`Press ${keyToGoOn(format)} for each turn; ${shown('quit')} quits.`);
  await console.write((format.forPeople && !format.voice ? lines(prompts) : '') + format.start(match));
  for (const turn of turnsUpTo(history.last)) {
    if (pauses && turn.previous && !(await goesOn(match, turn.previous, console, format))) return;
    await console.write(dialogue(match, turn, format) + format.turn(match, turn, null));
  }
  const next = nextAfter(match, history.last);
  if (next.kind === 'result') await console.write(format.end(match, next, false));
  else console.note('The record ends here, before the end of the game.');
  if (format.forPeople && (next.kind === 'result' || !traitsOf(match).secrets)) console.note(seedNote(match));
}
