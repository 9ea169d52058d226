import type { FinalScores } from '../../agents/protocol.ts';
import type { Choice, Viewer } from '../../engine/game.ts';
import type { Match, Turn } from '../../engine/match.ts';
import type { Report } from '../../lab/report.ts';
import type { KeyName } from '../../presentation/keys.ts';
import type { DailyResult } from '../../room/daily.ts';
import type { Hint } from '../../room/hint.ts';

/** A choice that is put to a person. */
export interface Question {
  readonly match: Match;
  readonly turn: Turn;
  readonly choice: Choice<unknown>;
}

/** What to say to a line that names no move: a `reply` in the output, or a `mistake` on standard error. */
export type NoMove = { readonly reply: string } | { readonly mistake: string };

/** How a game is put into lines, and what typed lines mean: as plain words, as JSON, or as speech. */
export interface OutputFormat {
  /** Whether it can ask for anything but a move: a name, a yes, or a key at a pause. */
  readonly converses: boolean;
  /** A listener is told the position by `jump`, and nothing scrolls out of their sight. */
  readonly isSpoken: boolean;
  /** What to tell people to do at a pause, at a choice, and to get help or leave. */
  readonly instructions: { readonly goOnKey: string; readonly choose: string; readonly helpAndQuit: string };

  start(match: Match): string;
  turn(match: Match, turn: Turn, viewer: Viewer): string;
  /** A turn that does not follow from one just told: the first, or one that the game went back to. */
  jump(match: Match, turn: Turn, viewer: Viewer, wentBack: boolean): string;
  /** `early` says that a forfeit or a stalemate ended it, and not the rules. */
  end(match: Match, ending: FinalScores, early: boolean): string;
  /** A note that only people want, such as the seed. */
  remark(text: string): string | undefined;

  /** The options, which are given once. */
  offer(question: Question): string;
  /** It is given again after each command or mistake. */
  prompt(question: Question, shared: boolean): string;
  /** Ends the prompt's line, where no terminal has shown the answer. */
  echo(line: string, question: Question): string;
  /** The index of the move that a line names. */
  understand(line: string, question: Question): number | NoMove;
  /** Why a line that is no command does not end a pause. */
  whyNotGoOn(line: string): string | undefined;

  /** The key that a line stands for, which may be that of one of these commands. */
  keyFor(line: string, commands: readonly KeyName[]): string;
  /** Undefined unless the line asks about the game. */
  answer(line: string, match: Match, turn: Turn, viewer: Viewer): string | undefined;
  help(match: Match, turn: Turn, viewer: Viewer, commands: readonly KeyName[]): string[];
  hint(hint: Hint): string[];
  report(report: Report): string;
  daily(result: DailyResult): string;

  /** What a replay prints for the names that were typed. */
  replayNames(match: Match): string;
  /** What it prints for a person's choice of the move at `index`. */
  replayChoice(question: Question, index: number): string;
  /** Its reply to a line at a pause. With none, it goes on. */
  replayAnswer(line: string, match: Match, turn: Turn): string | undefined;
}

export function lines(all: readonly string[]): string {
  return all.map((line) => `${line}\n`).join('');
}
