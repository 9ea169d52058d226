import { Box } from 'ink';
import type { ReactNode } from 'react';
import { newsOfReturn } from '../../../classroom/names.ts';
import { range, sum } from '../../../engine/lists.ts';
import { FORCED, type Match, namesOf, traitsOf } from '../../../engine/match.ts';
import { describeOption, houseRulesIn } from '../../../engine/options.ts';
import { firstFitting, isNarrow, shorten, widthOf, wrap } from '../../../presentation/fit.ts';
import type { RoomState } from '../../../room/room.ts';
import { BETWEEN } from '../../components/footer.tsx';
import type { Message } from '../../components/screen.tsx';
import { Lines } from '../../components/text.tsx';
import { CLEAR } from '../../theme/theme.ts';
import type { PlayContext } from './context.ts';

type Fact = string | false | undefined;

/** A game's header. The seed gives way to house rules, and rules that do not fit are counted. */
export function headerFacts(
  { game, options }: Match,
  facts: readonly Fact[],
  seed: Fact,
  room: number,
): Fact[] {
  const rules = houseRulesIn(game, options).map((option) => describeOption(option, options));
  if (rules.length === 0) return [...facts, seed];
  const fewer = range(rules.length)
    .slice(1)
    .map((left) => [...rules.slice(0, -left), `${left} more`, ...facts]);
  const fits = (all: readonly Fact[]): boolean => widthOf(all.filter(Boolean).join(BETWEEN)) <= room;
  return [[...rules, ...facts, seed], [...rules, ...facts], ...fewer].find(fits) ?? ['house rules', ...facts];
}

/** What is shown after each computer's name. A level means nothing where there is nothing to choose. */
export function levelsIn({ session, failures }: RoomState): (string | undefined)[] {
  const { choices } = traitsOf(session.match);
  return session.match.players.map(({ bot, program, file }, seat) => {
    const replaced = failures?.some((failure) => failure.seat === seat && !failure.ending);
    return (session.replay ? program : file && !replaced) ? 'program' : bot && (choices ? bot : 'bot');
  });
}

/** News comes first. The status follows it where there is room, and that it is your turn is never left out. */
export function tableMessage(
  { session, notice }: RoomState,
  { access, message, isForAllSeats }: PlayContext,
  status: Message | undefined,
  width: number,
): Message | undefined {
  const { shared } = access;
  const forced = session.history.now.forced && FORCED;
  const own = session.match.players[access.actor.seat ?? -1];
  const isOwnReturn = own && notice === `${newsOfReturn(own.name)}.`;
  const text = (isOwnReturn ? undefined : notice) ?? forced;
  const stale = shared && session.phase === 'over';
  const news: Message | undefined = (!stale && message) || (text ? { text, tone: 'warn' } : undefined);
  if (!news) return status;
  const yours = shared && !session.autoplay && access.isOnTurn && access.may('continue');
  const both = yours
    ? `Your turn${isForAllSeats ? `, ${session.match.players[access.actor.seat ?? 0].name}` : ''}. ${news.text}`
    : firstFitting(width, `${news.text} ${status?.text ?? ''}`, news.text);
  return { ...news, text: both, working: session.autoplay };
}

/** The columns that a sentence needs beside its names, and the most of a line that one name may take. */
const SENTENCE = { usual: 32, narrow: 20 } as const;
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
  const room = columns - (isNarrow({ columns }) ? SENTENCE.narrow : SENTENCE.usual);
  while (most > SHORTEST_NAME && sum(longest.map((width) => Math.min(width, most))) > room) most--;
  return names.map((name) => shorten(name, most));
}

/** The lines that a narrow screen keeps for its message. */
const NARROW_LINES: number = 2;

/** A narrow screen's message with one more sentence, if that fits. */
export function followedBy(
  message: Message | undefined,
  more: string | undefined,
  columns: number,
): Message | undefined {
  if (!message || !more) return message;
  const text = `${message.text} ${more}`;
  return wrap(text, columns - 1).length <= NARROW_LINES ? { ...message, text } : message;
}

/** What a choice says to a key. */
export interface Answer extends Message {
  /** Wordings of a line to go under it, the fullest first. */
  readonly details?: readonly string[];
}

/** A message that is never cut: its last line is the screen's message, and the rest lie just above. */
export interface LongMessage {
  readonly above: readonly string[];
  readonly tone?: Message['tone'];
  readonly last: Message;
}

/** The details have a line of their own, unless more than `freeRows` lines would then lie above it. */
export function longMessage(
  { details = [''], ...message }: Answer,
  columns: number,
  freeRows: number = Infinity,
): LongMessage {
  const { tone } = message;
  if (isNarrow({ columns })) {
    const text = `${message.text} ${firstFitting(columns - 1, ...details)}`.trimEnd();
    const above = wrap(text, columns - 1).slice(0, -NARROW_LINES);
    const rest = above.reduce((left, line) => left.slice(line.length).trimStart(), text);
    return { above, tone, last: { ...message, text: rest } };
  }
  const lines = wrap(message.text, columns - 1);
  const ending = lines[lines.length - 1];
  const runOn = firstFitting(columns - 1, ...details.map((detail) => `${ending} ${detail}`.trimEnd()));
  const detail = firstFitting(columns - 1, ...details);
  return !detail || (lines.length > freeRows && widthOf(runOn) < columns)
    ? { above: lines.slice(0, -1), tone, last: { ...message, text: runOn } }
    : { above: lines, tone, last: { text: detail } };
}

/** All but the last line. It covers what lies beneath. */
export function MessageStart({ above, tone }: LongMessage): ReactNode {
  if (above.length === 0) return undefined;
  return (
    <Box width="100%" paddingLeft={1} backgroundColor={CLEAR}>
      <Lines lines={above} tone={tone} />
    </Box>
  );
}
