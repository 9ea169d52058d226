import type { Kinds, Seat, Viewer } from './game.ts';

export interface SpokenMove {
  /** "play" or "discard" with a card. Without one, the move's whole name. */
  readonly action: string;
  readonly card?: string;
  /** The seats of the side that it is played on. */
  readonly targets?: readonly Seat[];
  readonly caution?: string;
  /** Another answer that means it, such as "yes". */
  readonly alias?: string;
}

export interface HeldCard {
  readonly name: string;
  /** Why it cannot be played now. */
  readonly whyNot?: string;
}

export interface CardSpeech<K extends Kinds> {
  /** The name of every card in the game. */
  all(view: K['view']): readonly string[];
  held(view: K['view']): readonly HeldCard[];
  /** The cards that an event shows going into the viewer's hand. */
  drawn(event: K['event']): readonly string[];
  move(move: K['step'], view: K['view']): SpokenMove;
  /** For a choice that is not among the cards. */
  question?(view: K['view']): string | undefined;
}

/** A game in short sentences, for listening to. They call the viewer "you". */
export interface Speech<K extends Kinds> {
  news(event: K['event'], view: K['view'], names: readonly string[], viewer: Viewer): string[];
  /** Without it, the scores are the position. */
  position?(view: K['view'], names: readonly string[]): string[];
  /** By side. Without it, or where it gives none, the game's `standing` is said. */
  points?(view: K['view']): readonly number[] | undefined;
  readonly cards?: CardSpeech<K>;
}

/** Plain output for a hand before a choice. */
export function handLines(name: string, hand: readonly HeldCard[]): string[] {
  const blocked = hand
    .filter((card) => card.whyNot)
    .map((card) => `Cannot play ${card.name}: ${card.whyNot}.`);
  return [`${name} holds: ${hand.map((card) => card.name).join(', ') || 'nothing'}`, ...new Set(blocked)];
}

/** "You roll", or "Ann rolls". */
export function does(verb: string, seat: Seat, names: readonly string[], viewer: Viewer): string {
  return seat === viewer ? `You ${verb}` : `${names[seat]} ${verb}s`;
}
