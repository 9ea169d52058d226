import type { SpokenMove } from '../../engine/speech.ts';
import { fold, listed, quote, sentence } from '../../engine/text.ts';
import { namesMeant } from './names.ts';
import type { Scene } from './scene.ts';
import { hand, label, options } from './sentences.ts';

/** A move, or what to say instead. A reply that is a question comes with the moves that it asks about. */
export type Understood =
  { readonly move: SpokenMove } | { readonly reply: string; readonly asked?: readonly SpokenMove[] };

const VERB: RegExp = /^(?:(play|drive)|discard|throw away|drop|d)(?:\s+(?:(?:a|an|the|my)\s+)?|$)/i;
const BEFORE_TARGET: RegExp = /^(?:on|at|against)\s+/i;
/** No answer is longer, and each further word is another way to split it. */
const MOST_WORDS: number = 24;

function askAbout(asked: readonly SpokenMove[], scene: Scene): Understood {
  const labels = asked.map((move) => label(move, scene));
  return { reply: `Do you mean ${listed(labels, 'or')}?`, asked };
}

function aimedAt(moves: readonly SpokenMove[], text: string, { names }: Scene): SpokenMove[] {
  const meant = namesMeant(text.replace(BEFORE_TARGET, ''), names);
  return moves.filter(({ targets }) => targets?.some((seat) => meant.includes(names[seat])));
}

export function whyNot(card: string, { held }: Scene): string | undefined {
  const own = held.find(({ name }) => name === card);
  if (!own) return `You do not hold ${card}.`;
  return own.whyNot && `You cannot play ${card}: ${own.whyNot}.`;
}

/** The cards that a text may name, and the player that it names after them. */
function cardsIn(text: string, scene: Scene): { cards: string[]; target?: string } {
  const words = text.split(' ');
  for (let end = words.length; end > 0; end--) {
    // The whole deck is searched, so that the name of a card that is not held never plays a like one.
    const cards = namesMeant(words.slice(0, end).join(' '), scene.cards);
    const target = words.slice(end).join(' ').replace(BEFORE_TARGET, '');
    if (cards.length > 0 && (!target || namesMeant(target, scene.names).length > 0)) return { cards, target };
  }
  return { cards: [] };
}

function cardMove(action: string, text: string, scene: Scene): Understood | undefined {
  const { cards, target } = cardsIn(text, scene);
  if (cards.length === 0) return undefined;
  const named = scene.moves.filter((move) => move.action === action && cards.includes(move.card ?? ''));
  const moves = target ? aimedAt(named, target, scene) : named;
  if (moves.length === 1 && cards.length === 1) return { move: moves[0] };
  if (moves.length > 0) return askAbout(moves, scene);
  if (named.length > 0) return { reply: `Not on ${quote(target ?? '')}. ${options(scene).join(' ')}` };
  const held = cards.filter((card) => scene.held.some(({ name }) => name === card));
  if (held.length === 0) return { reply: `You do not hold ${listed(cards, 'or')}.` };
  return { reply: held.map((card) => whyNot(card, scene) ?? `Not ${card} now.`).join(' ') };
}

function moveWithoutCard(text: string, scene: Scene): Understood | undefined {
  const moves = scene.moves.filter(({ card }) => card === undefined);
  const namesOf = ({ action, alias }: SpokenMove): string[] => (alias ? [action, alias] : [action]);
  const meant = namesMeant(text, moves.flatMap(namesOf));
  const found = moves.filter((move) => namesOf(move).some((name) => meant.includes(name)));
  if (found.length > 1) return askAbout(found, scene);
  return found[0] && { move: found[0] };
}

/** An answer to "Do you mean...?" keeps that question's verb, so that a discard does not become a play. */
function answerTo(asked: readonly SpokenMove[], text: string, scene: Scene): Understood | undefined {
  if (/^(no|n|cancel)\.?$/i.test(text)) return { reply: options(scene).join(' ') };
  if (/^(yes|y)\.?$/i.test(text)) return asked.length === 1 ? { move: asked[0] } : askAbout(asked, scene);
  const { cards, target } = cardsIn(text, scene);
  const named = asked.filter(({ card }) => cards.includes(card ?? ''));
  const moves =
    cards.length === 0 ? aimedAt(asked, text, scene) : target ? aimedAt(named, target, scene) : named;
  if (moves.length === 1 && cards.length <= 1) return { move: moves[0] };
  if (moves.length > 0) return askAbout(moves, scene);
  if (asked[0].action !== 'discard' || VERB.test(text)) return undefined;
  // Another card's bare name could now mean either verb.
  const other = cardMove('discard', text, scene) ?? { reply: 'Discard which card? Or type cancel.' };
  return 'move' in other ? askAbout([other.move], scene) : { asked, ...other };
}

/** Reads a move by its name. A number is only ever part of a name, and never a place in a list. */
export function understand(line: string, scene: Scene, asked: readonly SpokenMove[] = []): Understood {
  const words = line.trim().split(/\s+/);
  const text = words.join(' ');
  const unclear = { reply: `I do not understand ${quote(text)}. ${options(scene).join(' ')}` };
  if (fold(text) === '') return { reply: options(scene).join(' ') };
  if (words.length > MOST_WORDS) return unclear;
  const answer = asked.length > 0 && answerTo(asked, text, scene);
  if (answer) return answer;
  const verb = VERB.exec(text);
  const action = verb && !verb[1] ? 'discard' : 'play';
  const rest = text.slice(verb?.[0].length);
  const offered = scene.moves.filter((move) => move.action === action && move.card !== undefined);
  if (!rest && offered.length > 0) {
    const list = action === 'discard' ? hand(scene) : options(scene);
    return { reply: `${sentence(`${action} which card?`)} ${list.join(' ')}`, asked: offered };
  }
  const isWholeName = verb && scene.cards.some((card) => fold(card) === fold(text));
  return (
    moveWithoutCard(text, scene) ??
    (verb ? cardMove(action, rest, scene) : undefined) ??
    (!verb || isWholeName ? cardMove('play', text, scene) : undefined) ??
    unclear
  );
}
