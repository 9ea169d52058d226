import type { Seat } from '../../../engine/game.ts';
import { range, replaced } from '../../../engine/lists.ts';
import { type DiceState, nextPlayer, rules } from '../rules.ts';
import { namesIn, scoresOn, seatsNamed, touchesGap } from './names.ts';
import type { Printed, PrintedScores, Roll, Winner } from './transcript.ts';

export type Scores = readonly number[];

/** What is left out of a transcript is undefined here. */
export interface Turn {
  readonly roll: Roll;
  /** Undefined for a name that the scores do not list. */
  readonly seat?: Seat;
  /** Who might rightly have rolled. Only alike names and turns left out make it more than one. */
  readonly due: readonly Seat[];
  readonly previous?: Seat;
  readonly before?: DiceState;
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
export interface Followed {
  readonly names: readonly string[];
  readonly turns: readonly Turn[];
  readonly scoreLines: readonly ScoreLine[];
  /** Boards that do not list each player once. */
  readonly misprinted: readonly PrintedScores[];
  readonly final?: DiceState;
  readonly winner?: Winner;
  readonly last: Printed;
}

/** Plays along, always carrying on from the student's own figures, so that one mistake makes no others. */
export function follow(game: readonly Printed[]): Followed {
  const names = namesIn(game);
  const start = rules.start({ seats: names.length, first: 0, options: {} });
  const after = (seat: Seat): Seat => nextPlayer({ ...start, seat });
  const everyone = range(names.length);
  const [turns, scoreLines, misprinted]: [Turn[], ScoreLine[], PrintedScores[]] = [[], [], []];
  let scores: Scores | undefined = start.scores;
  let due: readonly Seat[] = [start.seat];
  let taken: number | undefined = 0;
  let previous: Seat | undefined;
  let winner: Winner | undefined;
  const position = (): DiceState | undefined =>
    scores && { ...start, scores, seat: due[0], turn: taken ?? due[0] };

  /** Of players with one name, the next scores tell which rolled. */
  function rollersOf({ who }: Roll, next: Printed | undefined): Seat[] {
    const named = seatsNamed(who, names, 'endsWith');
    const inTurn = named.filter((seat) => due.includes(seat));
    const seats = inTurn.length > 0 ? inTurn : named;
    const shown = seats.length > 1 && next?.kind === 'board' ? scoresOn(next, names) : undefined;
    const gainers = seats.filter((seat) => scores && shown && shown[seat] !== scores[seat]);
    return gainers.length > 0 ? gainers : seats;
  }

  for (const [at, entry] of game.entries()) {
    if (entry.kind === 'winner') winner = entry;
    else if (entry.kind === 'roll') {
      const seats = rollersOf(entry, game[at + 1]);
      turns.push({ roll: entry, seat: seats.at(0), due, previous, before: position() });
      const seat = seats.length === 1 ? seats[0] : undefined;
      scores = scores && seat !== undefined ? replaced(scores, seat, scores[seat] + entry.points) : undefined;
      due = seats.length > 0 ? seats.map(after) : everyone;
      previous = seat;
      if (taken !== undefined) taken++;
    } else if (entry.kind === 'board') {
      const shown = scoresOn(entry, names);
      const turn = game[at - 1]?.kind === 'roll' ? turns.at(-1) : undefined;
      if (shown && scores)
        scoreLines.push({ line: entry.line, shown, expected: scores, turn, isOpening: at === 0 });
      if (!shown && !touchesGap(game, at)) misprinted.push(entry);
      scores = shown ?? scores;
    } else if (!winner) {
      [scores, taken, previous] = [undefined, undefined, undefined];
      due = everyone;
    }
  }
  return { names, turns, scoreLines, misprinted, final: position(), winner, last: game[game.length - 1] };
}
