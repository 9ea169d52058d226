import { listed, quote } from '../../engine/text.ts';
import { rulesOf } from '../formats/plain.ts';
import { whyNot } from './moves.ts';
import { namesMeant, wordsIn } from './names.ts';
import type { Scene } from './scene.ts';
import { hand, news, options, position, scores } from './sentences.ts';

interface Request {
  /** The first is the one that the help gives. */
  readonly names: readonly string[];
  readonly answer: (scene: Scene) => readonly string[];
  /** What to say when the answer is empty. */
  readonly otherwise: string;
}

const NO_CARDS: string = 'You hold no cards.';

const REQUESTS: readonly Request[] = [
  { names: ['hand', 'my hand', 'cards', 'my cards'], answer: hand, otherwise: NO_CARDS },
  {
    names: ['moves', 'options', 'what can i play'],
    answer: options,
    otherwise: 'You have nothing to choose now.',
  },
  { names: ['position', 'where', 'status'], answer: position, otherwise: 'This game tells no position.' },
  { names: ['scores', 'score'], answer: scores, otherwise: 'This game tells no scores.' },
  { names: ['last', 'last turn'], answer: news, otherwise: 'Nothing has happened yet.' },
  { names: ['rules'], answer: ({ match }) => rulesOf(match), otherwise: 'This game tells no rules.' },
];

function why(text: string, scene: Scene): string[] {
  if (scene.held.length === 0) return [NO_CARDS];
  if (!text) {
    const reasons = new Set(scene.held.flatMap(({ name }) => whyNot(name, scene) ?? []));
    return reasons.size > 0 ? [...reasons] : ['You can play any of your cards.'];
  }
  const cards = namesMeant(text, scene.cards);
  if (cards.length === 0) return [`There is no card called ${quote(text)}.`];
  return cards.map((card) => whyNot(card, scene) ?? `You can play ${card}.`);
}

/** The answer, if the line asks for something. */
export function answerRequest(line: string, scene: Scene): readonly string[] | undefined {
  const about = /^why\b(?: not\b)?(?: can(?:'?t|not) i play\b)?(.*?)\??$/i.exec(line.trim());
  if (about) return why(about[1].trim(), scene);
  const typed = wordsIn(line).join(' ');
  const request = REQUESTS.find(({ names }) => names.includes(typed));
  const answer = request?.answer(scene);
  return request && (answer?.length ? answer : [request.otherwise]);
}

export function requestsHelp({ held }: Scene): string[] {
  const names = REQUESTS.map((request) => request.names[0]);
  const card = held.at(0)?.name;
  return [
    card
      ? `To play a card, type its name. To discard it, type discard and its name. To hear why it cannot be played, type why and its name.`
      : 'Type the name of your move, or just press Enter where there is nothing to choose.',
    `You can ask for ${listed([...names.filter((name) => card || name !== 'hand'), 'repeat'], 'or')}.`,
  ];
}
