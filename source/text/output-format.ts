import type { FinalScores } from '../agents/protocol.ts';
import type { Choice, Seat, Viewer } from '../engine/game.ts';
import {
  eventsOf,
  FORCED,
  type Match,
  NO_WINNER,
  namesOf,
  offerOf,
  sideNamesOf,
  type Turn,
} from '../engine/match.ts';
import { listed } from '../engine/text.ts';
import type { Report } from '../lab/report.ts';
import type { KeyName } from '../presentation/keys.ts';
import { lines } from './console.ts';

export const NAME_PROMPT: string = 'Enter player name => ';

/** What a format for listeners adds: moves and commands by name, and answers on request. */
export interface Voice {
  /** Where things stand, for somebody who has not heard the turns before. */
  recap(match: Match, turn: Turn, viewer: Viewer): string;
  prompt(match: Match, seat: Seat, shared: boolean): string;
  /** The place of a move among the choice's, or what to say instead. */
  understand(line: string, match: Match, turn: Turn, seat: Seat): number | string;
  /** Undefined unless the line asks for something. */
  answer(line: string, match: Match, turn: Turn, viewer: Viewer): string | undefined;
  /** The key of the command that a line names, or else the line. */
  keyFor(line: string, keys: readonly KeyName[]): string;
  help(match: Match, turn: Turn, viewer: Viewer, keys: readonly KeyName[]): string[];
  report(report: Report): string;
}

/** How a game is put into lines: as words, as speech, or as JSON. */
export interface OutputFormat {
  /** Whether it prompts, echoes and pauses. */
  readonly forPeople: boolean;
  readonly voice?: Voice;
  start(match: Match): string;
  turn(match: Match, turn: Turn, viewer: Viewer): string;
  choice(match: Match, turn: Turn, choice: Choice<unknown>): string;
  /** `early` says that a forfeit or a stalemate ended it, and not the rules. */
  end(match: Match, ending: FinalScores, early: boolean): string;
}

const WORDS: OutputFormat = {
  forPeople: true,
  start: () => '',
  turn: (match, turn, viewer) => {
    const { rules, words } = match.game;
    const story = words.narrate(
      eventsOf(match, turn, viewer),
      rules.view(turn.state, viewer),
      namesOf(match),
    );
    return lines(turn.forced ? [FORCED, ...story] : story);
  },
  choice: (match, turn, choice) => {
    const offer = offerOf(match, turn, choice);
    return lines([
      ...offer.lines,
      ...offer.options.map((option, index) => `${String(index + 1).padStart(3)}. ${option}`),
    ]);
  },
  end: (match, { winners }, early) => {
    const who = listed(
      winners.map((side) => sideNamesOf(match)[side]),
      'and',
    );
    if (winners.length === 0) return lines([early ? 'Nobody wins' : NO_WINNER]);
    return lines([`${winners.length > 1 ? 'The winners are' : 'The winner is'} ${who}`]);
  },
};

function objects(all: readonly object[]): string {
  return lines(all.map((each) => JSON.stringify(each)));
}

const JSON_LINES: OutputFormat = {
  forPeople: false,
  start: (match) =>
    objects([{ type: 'start', game: match.game.id, seed: match.seed, players: namesOf(match) }]),
  turn: ({ game }, turn) =>
    objects(game.words.report(turn).map((each) => (turn.forced ? { ...each, forced: true } : each))),
  choice: (match, turn, choice) =>
    objects([{ type: 'choice', seat: choice.seat, options: offerOf(match, turn, choice).options }]),
  end: (_, { winners, scores }) => objects([{ type: 'end', winners, scores }]),
};

export function choicePrompt({ moves }: Choice<unknown>): string {
  return `Choose 1-${moves.length} => `;
}

/** What to press at a pause. A listener's input is read by the line. */
export function keyToGoOn({ voice }: OutputFormat): string {
  return voice ? 'Enter' : 'a key';
}

export function seedNote({ seed }: Match): string {
  return `Seed: ${seed}`;
}

export function formatFor({ json }: { readonly json?: boolean }): OutputFormat {
  return json ? JSON_LINES : WORDS;
}
