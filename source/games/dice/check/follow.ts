import type { Seat } from '../../../engine/game.ts';
import { range, replaced } from '../../../engine/lists.ts';
import { figuresOf } from '../dice.ts';
import { type DiceState, isOver, leadersOf, nextPlayer, rules } from '../rules.ts';
import type { Board, Scores } from './boards.ts';
import type { Game, NamedRoll, Printed } from './transcript.ts';
import type { Winner } from './winners.ts';

/** What is left out of a transcript is undefined here. */
export interface Turn {
  readonly line: number;
  readonly roll: NamedRoll;
  /** As printed, or else as they should be. */
  readonly points: number;
  /** Undefined for a name that the scores do not list. */
  readonly seat?: Seat;
  /** Who might rightly have rolled. Only alike names and turns left out make it more than one. */
  readonly due: readonly Seat[];
  readonly previous?: Seat;
  readonly before?: DiceState;
  /** How many rolls in a row, up to this one, have no scores after them. */
  readonly unlisted: number;
}

export interface ScoreLine {
  readonly line: number;
  readonly shown: Scores;
  readonly expected: Scores;
  /** The turn that it follows directly. */
  readonly turn?: Turn;
  readonly isOpening: boolean;
}

/** A game as the student's program saw it. */
export interface Followed extends Game {
  readonly turns: readonly Turn[];
  readonly scoreLines: readonly ScoreLine[];
  /** Boards that do not list each player once. */
  readonly misprinted: readonly Board[];
  readonly final?: DiceState;
  /** The last to be named. */
  readonly winner?: Winner;
  /** Those named earlier, who had not won. */
  readonly falseWinners: readonly Winner[];
  readonly lastLine: number;
}

/** Points that were never rounded are printed with fewer digits than they are added with. */
const PRINTING_ERROR: number = 0.01;

export const isSame = (a: Scores, b: Scores): boolean =>
  a.every((score, seat) => score === b[seat] || Math.abs(score - b[seat]) < PRINTING_ERROR);

/** Plays along, always carrying on from the student's own figures, so that one mistake makes no others. */
export function follow({ names, entries }: Game): Followed {
  const start = rules.start({ seats: names.length, first: 0, options: {} });
  const after = (seat: Seat): Seat => nextPlayer({ ...start, seat });
  const everyone = range(names.length);
  const [turns, scoreLines, misprinted]: [Turn[], ScoreLine[], Board[]] = [[], [], []];
  const falseWinners: Winner[] = [];
  const winner = entries.findLast((entry) => entry.kind === 'winner');
  let scores: Scores | undefined = start.scores;
  let due: readonly Seat[] = [start.seat];
  let taken: number | undefined = 0;
  let previous: Seat | undefined;
  const position = (): DiceState | undefined =>
    scores && { ...start, scores, seat: due[0], turn: taken ?? due[0] };

  /** Of players with one name, the next scores tell which rolled. A roll with no name is taken to be in turn. */
  function rollersOf({ seats: named, isWorded }: NamedRoll, next: Printed | undefined): readonly Seat[] {
    const inTurn = named.length === 0 && !isWorded ? due : named.filter((seat) => due.includes(seat));
    const seats = inTurn.length > 0 ? inTurn : named;
    const shown = seats.length > 1 && next?.kind === 'board' ? next.scores : undefined;
    const gainers = seats.filter((seat) => scores && shown && shown[seat] !== scores[seat]);
    return gainers.length > 0 ? gainers : seats;
  }

  for (const [at, entry] of entries.entries()) {
    const { line } = entry;
    const [above, next] = [entries[at - 1], entries[at + 1]];
    if (entry.kind === 'roll') {
      const seats = rollersOf(entry, next);
      const points = entry.points ?? figuresOf(entry.dice).points;
      const isListed = next?.kind === 'board' || next?.kind === 'gap';
      const unlisted = isListed ? 0 : 1 + (turns.at(-1)?.unlisted ?? 0);
      turns.push({
        line,
        roll: entry,
        points,
        seat: seats.at(0),
        due,
        previous,
        before: position(),
        unlisted,
      });
      const seat = seats.length === 1 ? seats[0] : undefined;
      scores = scores && seat !== undefined ? replaced(scores, seat, scores[seat] + points) : undefined;
      due = seats.length > 0 ? seats.map(after) : everyone;
      previous = seat;
      if (taken !== undefined) taken++;
    } else if (entry.kind === 'board') {
      const shown = entry.scores;
      const turn = above?.kind === 'roll' ? turns.at(-1) : undefined;
      if (shown && scores) scoreLines.push({ line, shown, expected: scores, turn, isOpening: at === 0 });
      // A part of a board may be left out along with the turns beside it.
      if (!shown && above?.kind !== 'gap' && next?.kind !== 'gap') misprinted.push(entry);
      scores = shown ?? scores;
    } else if (entry.kind === 'gap') {
      [scores, taken, previous] = [undefined, undefined, undefined];
      due = everyone;
    } else if (entry !== winner) {
      const now = position();
      const isLeader = (seat: Seat): boolean => !now || (isOver(now) && leadersOf(now).includes(seat));
      if (!entry.seats.some(isLeader)) falseWinners.push(entry);
    }
  }
  const lastLine = entries[entries.length - 1].line;
  return { names, entries, turns, scoreLines, misprinted, final: position(), winner, falseWinners, lastLine };
}

/** With fewer, dots between all of them may well be an excerpt's. */
const FEWEST_PAUSED_ROLLS: number = 6;

function isAtEveryTurn(entries: readonly Printed[]): boolean {
  const kinds = entries.map(({ kind }) => kind).filter((kind) => kind === 'roll' || kind === 'gap');
  const rolls = kinds.filter((kind) => kind === 'roll').length;
  return (
    rolls >= FEWEST_PAUSED_ROLLS && !kinds.some((kind, at) => kind === 'roll' && kinds[at + 1] === 'roll')
  );
}

/** Drops each "..." that hides nothing: at every turn, with no turn after it, or where the game follows on. */
export function withoutPauses({ names, entries }: Game): Game {
  const joined = { names, entries: entries.filter(({ kind }) => kind !== 'gap') };
  if (joined.entries.length === entries.length || isAtEveryTurn(entries)) return joined;
  const { turns, scoreLines } = follow(joined);
  const followsOn = new Set([
    ...turns.filter(({ seat, due }) => seat !== undefined && due.includes(seat)).map(({ line }) => line),
    ...scoreLines.filter(({ shown, expected }) => isSame(shown, expected)).map(({ line }) => line),
  ]);
  const kept: Printed[] = [];
  // Backwards, to know at each gap whether all fits from there up to the next scores.
  let fits: boolean | undefined;
  for (const entry of entries.toReversed()) {
    if (entry.kind === 'board') fits = followsOn.has(entry.line);
    if (entry.kind === 'roll') fits = fits === true && followsOn.has(entry.line);
    if (entry.kind !== 'gap' || fits === false) kept.push(entry);
  }
  return { names, entries: kept.reverse() };
}
