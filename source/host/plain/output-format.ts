import type { Ending } from '../../agents/protocol.ts';
import type { Choice, Viewer } from '../../engine/game.ts';
import {
  eventsOf,
  FORCED,
  type Match,
  NO_WINNER,
  namesOf,
  offerOf,
  sideNamesOf,
  type Turn,
} from '../../engine/match.ts';
import { listed } from '../../engine/text.ts';
import { lines } from './console.ts';

export const NAME_PROMPT: string = 'Enter player name => ';

/** How a game is put into lines: as words, or as JSON. */
export interface OutputFormat {
  /** Whether it prompts, echoes and pauses. */
  readonly forPeople: boolean;
  start(match: Match): string;
  turn(match: Match, turn: Turn, viewer: Viewer): string;
  choice(match: Match, turn: Turn, choice: Choice<unknown>): string;
  end(match: Match, ending: Ending): string;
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
  end: (match, { winners }) => {
    const who = listed(
      winners.map((side) => sideNamesOf(match)[side]),
      'and',
    );
    if (winners.length === 0) return lines([NO_WINNER]);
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

export function seedNote({ seed }: Match): string {
  return `Seed: ${seed}`;
}

export function formatFor({ json }: { readonly json?: boolean }): OutputFormat {
  return json ? JSON_LINES : WORDS;
}
