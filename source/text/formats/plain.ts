import type { Viewer } from '../../engine/game.ts';
import {
  eventsOf,
  FORCED,
  type Match,
  NO_WINNER,
  namesOf,
  offerOf,
  setupOf,
  sideNamesOf,
  type Turn,
} from '../../engine/match.ts';
import { fold, listed, quote } from '../../engine/text.ts';
import { asText } from '../../lab/formats.ts';
import { dailyLines } from '../../presentation/daily-words.ts';
import { hintLines } from '../../presentation/hint-words.ts';
import { KEYS, shown } from '../../presentation/keys.ts';
import { lines, type NoMove, type OutputFormat, type Question } from './format.ts';

export const NAME_PROMPT: string = 'Enter player name => ';
export const GOING_BACK: string = 'Going back to this turn:\n';

export function rulesOf(match: Match): string[] {
  return match.game
    .guide(setupOf(match))
    .flatMap(({ heading, text }) => [
      `${heading}:`,
      ...text.map((part) => (typeof part === 'string' ? part : `${part[0]}: ${part[1]}`)),
    ]);
}

/** The index of the option that a line names, by its number or in its own words. */
export function readOption(
  line: string,
  { match, turn, choice }: Question,
  advice: string = '',
): number | NoMove {
  const { options } = offerOf(match, turn, choice);
  const digits = /^"?(\d+)\.?"?$/.exec(line.normalize('NFKC').trim());
  const index = digits ? Number(digits[1]) - 1 : options.map(fold).indexOf(fold(line));
  if (index in options) return index;
  return { mistake: `${quote(line)} is not an option. Type a number from 1 to ${options.length}${advice}.` };
}

function story(match: Match, turn: Turn, viewer: Viewer): string {
  const { rules, words } = match.game;
  const told = words.narrate(eventsOf(match, turn, viewer), rules.view(turn.state, viewer), namesOf(match));
  return lines(turn.forced ? [FORCED, ...told] : told);
}

export const PLAIN: OutputFormat = {
  converses: true,
  isSpoken: false,
  instructions: {
    goOnKey: 'a key',
    choose: 'Type the number of your choice',
    helpAndQuit: `${shown('help')} is help and ${shown('quit')} quits.`,
  },
  start: () => '',
  turn: story,
  jump: (match, turn, viewer, wentBack) => (wentBack ? GOING_BACK : '') + story(match, turn, viewer),
  end: (match, { winners }, early) => {
    if (winners.length === 0) return lines([early ? 'Nobody wins' : NO_WINNER]);
    const names = winners.map((side) => sideNamesOf(match)[side]);
    return lines([`${names.length > 1 ? 'The winners are' : 'The winner is'} ${listed(names, 'and')}`]);
  },
  remark: (text) => text,
  offer: ({ match, turn, choice }) => {
    const offer = offerOf(match, turn, choice);
    const options = offer.options.map((option, index) => `${String(index + 1).padStart(3)}. ${option}`);
    return lines([...offer.lines, ...options]);
  },
  prompt: ({ choice }) => `Choose 1-${choice.moves.length} => `,
  echo: (line, question) => {
    const index = readOption(line, question);
    return typeof index === 'number' ? `${index + 1}\n` : '\n';
  },
  understand: (line, question) => readOption(line, question, `, or ${shown('help')} for help`),
  whyNotGoOn: () => undefined,
  keyFor: (line) => line,
  answer: () => undefined,
  help: (match, _turn, _viewer, commands) => [
    ...rulesOf(match),
    'Keys:',
    ...commands.map((key) => `${shown(key)}: ${KEYS[key].help ?? KEYS[key].label}`),
  ],
  hint: (hint) => hintLines(hint, `${hint.moves[0].index + 1}, `),
  report: asText,
  daily: (result) => lines(dailyLines(result)),
  replayNames: ({ players }) =>
    lines(players.flatMap(({ typed }) => (typed === undefined ? [] : [NAME_PROMPT + typed]))),
  replayChoice: (question, index) => `${PLAIN.offer(question)}${PLAIN.prompt(question, false)}${index + 1}\n`,
  replayAnswer: () => undefined,
};
