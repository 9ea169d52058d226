import type { Kinds, Viewer } from '../../engine/game.ts';
import { sum } from '../../engine/lists.ts';
import { eventsOf, type Match, namesOf, type Turn } from '../../engine/match.ts';
import type { Access } from '../../room/access.ts';
import type { Saver } from '../../room/files.ts';
import type { TurnView } from '../boards/board.ts';
import { shorten, widthOf } from '../fit.ts';
import type { Bindings } from '../use-keys.ts';
import type { Message } from '../widgets/screen.tsx';

/** Extra turns make a round longer. This bounds the search for a viewer who has long had no turn. */
const MOST_ROUNDS: number = 4;

/** One person at one game, whether it is their own or a shared table. */
export interface PlayContext {
  readonly access: Access;
  readonly saver?: Saver;
  /** Goes home, where that is allowed. */
  readonly leave?: () => void;
  readonly home: 'menu' | 'lobby' | 'standings';
  /** For a replay that shows every seat's cards at once. */
  readonly showsAllHands?: boolean;
  readonly playAgain?: () => void;
  readonly againLabel?: string;
  /** What a shared table says under its result. */
  readonly afterResult?: string;
  /** What a shared table adds to the header, the message line and the keys. */
  readonly facts?: readonly (string | false | undefined)[];
  readonly message?: Message;
  readonly bindings?: Bindings;
}

/** The columns that a sentence needs beside its names, and the most of a line that one name may take. */
const SENTENCE: number = 32;
const NAME_SHARE: number = 0.3;
const SHORTEST_NAME: number = 8;

/** The names, whole unless a sentence about a player and a side would not fit. The longest give way first. */
export function shortNames(match: Match, columns: number): string[] {
  const paired = match.game.sides(match.players.length) < match.players.length;
  const names = namesOf(match);
  const longest = names
    .map(widthOf)
    .sort((a, b) => b - a)
    .slice(0, paired ? 3 : 2);
  let most = Math.floor(columns * NAME_SHARE);
  while (most > SHORTEST_NAME && sum(longest.map((width) => Math.min(width, most))) > columns - SENTENCE)
    most--;
  return names.map((name) => shorten(name, most));
}

/** The events from the viewer's last turn to this one. With no viewer, those of the last round. */
export function recentEvents(match: Match, turn: Turn, viewer: Viewer): unknown[] {
  const turns = [turn];
  const most = match.players.length * (viewer === null ? 1 : MOST_ROUNDS);
  while (turns[0].previous && turns.length < most && (viewer === null || turns[0].seat !== viewer))
    turns.unshift(turns[0].previous);
  return turns.flatMap((each) => eventsOf(match, each, viewer));
}

/** The events from the latest turn that had a starting event, or else from the first, to this one. */
export function eventsSince(
  match: Match,
  turn: Turn,
  viewer: Viewer,
  isStart: (event: unknown) => boolean,
): unknown[] {
  const turns: unknown[][] = [];
  for (let each: Turn | undefined = turn; each && !turns.at(-1)?.some(isStart); each = each.previous)
    turns.push(eventsOf(match, each, viewer));
  return turns.reverse().flat();
}

/** The only way from a state to a screen: all that is hidden from the viewer is taken out here. */
export function turnViewOf(
  match: Match,
  turn: Turn,
  viewer: Viewer,
  names: readonly string[],
): TurnView<Kinds> {
  const { rules } = match.game;
  return {
    view: rules.view(turn.state, viewer),
    before: rules.view((turn.previous ?? turn).state, viewer),
    events: eventsOf(match, turn, viewer),
    names,
  };
}
