import { type Match, nextAfter, type Turn, turnsUpTo } from '../engine/match.ts';
import type { Saved } from '../engine/record.ts';
import { shown } from '../presentation/keys.ts';
import { hidesSeed } from '../presentation/viewer.ts';
import { isQuit } from './commands.ts';
import type { OutputFormat } from './formats/format.ts';
import { type Output, tellSeed } from './game.ts';

/** The offer that a person was made before this turn, and their answer. */
function dialogue(match: Match, { previous, steps }: Turn, format: OutputFormat): string {
  const choice = previous && nextAfter(match, previous);
  if (!previous || choice?.kind !== 'choice' || match.players[choice.seat].bot) return '';
  const { write } = match.game.notation;
  const index = choice.moves.findIndex((move) => write(move) === write(steps[0]));
  return format.replayChoice({ match, turn: previous, choice }, index);
}

/** Waits for a key, and meanwhile answers a listener's requests. */
async function goesOn(match: Match, turn: Turn, { console, format }: Output): Promise<boolean> {
  for (;;) {
    const typed = await console.readKey();
    if (typed === undefined || isQuit(format.keyFor(typed, ['quit']))) return false;
    const answer = format.replayAnswer(typed, match, turn);
    if (answer === undefined) return true;
    await console.write(answer);
  }
}

/** Prints what the game printed. */
export async function replayPlainly(
  { match, history }: Saved,
  output: Output,
  pauses: boolean,
): Promise<void> {
  const { console, format } = output;
  if (pauses) console.note(`Press ${format.instructions.goOnKey} for each turn; ${shown('quit')} quits.`);
  await console.write(format.replayNames(match) + format.start(match));
  for (const turn of turnsUpTo(history.last)) {
    if (pauses && turn.previous && !(await goesOn(match, turn.previous, output))) return;
    await console.write(dialogue(match, turn, format) + format.turn(match, turn, null));
  }
  const next = nextAfter(match, history.last);
  if (next.kind === 'result') await console.write(format.end(match, next, false));
  else console.note('The record ends here, before the end of the game.');
  if (next.kind === 'result' || !hidesSeed(match, false)) tellSeed(output, match);
}
