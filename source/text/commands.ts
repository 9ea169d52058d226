import { InputError, messageOf } from '../engine/errors.ts';
import type { Viewer } from '../engine/game.ts';
import { type Match, peopleOf, setupOf, sideNamesOf } from '../engine/match.ts';
import { cardsSeenAt, seenSummary, shareSeen } from '../engine/seen.ts';
import { type Action, lossFrom, nextOf, type Play } from '../engine/session.ts';
import { grouped, sentence } from '../engine/text.ts';
import { effortFor, type Forecast, forecast } from '../lab/forecast.ts';
import { chanceText, undecidedText } from '../lab/formats.ts';
import { KEYS, type KeyName, shown } from '../presentation/keys.ts';
import { type Access, checkOddsShown } from '../room/access.ts';
import type { Right } from '../room/permissions.ts';
import { type Console, lines } from './console.ts';
import type { KeyCommand, PlainGame } from './game.ts';

interface GameCommand {
  readonly key: KeyName;
  readonly right?: Right;
  readonly isOffered?: (access: Access) => boolean;
  /** Gives the lines to print. */
  run(game: PlainGame): Promise<readonly string[]> | readonly string[];
}

async function ask({ console }: PlainGame, prompt: string): Promise<string> {
  await console.write(prompt);
  return ((await console.readLine()) ?? '').trim();
}

/** Makes a move or forces an outcome, after asking if many turns would be lost. It returns why not. */
export async function play(game: PlainGame, action: Play): Promise<string | undefined> {
  const { access, console, format } = game;
  const { history } = access.session;
  const loss = lossFrom(access.session, action);
  if (!loss) return access.act(action);
  if (!console.echoes || !format.forPeople)
    throw new InputError(`${loss}, so it is not played. Carry on at a terminal, which can ask first.`);
  const answer = await ask(game, `${sentence(loss)} Go on? ${shown('yes')} or ${shown('no')} => `);
  const sure = isKey('yes', answer.charAt(0)) && access.session.history === history;
  return sure ? access.act({ ...action, sure }) : 'the turns are kept';
}

function travel({ access }: PlainGame, action: Action): string[] {
  const { history } = access.session;
  access.act(action);
  return access.session.history === history ? ['There is no turn that way.'] : [];
}

function hint({ access, format }: PlainGame): string[] {
  const advice = access.hint();
  return [
    advice
      ? `Hint: ${format.voice ? '' : `${advice.index + 1}, `}${advice.text}`
      : 'There is nothing to choose now.',
  ];
}

/** Whose cards may count as known: at one keyboard, those of the only person, or of the one who is choosing. */
export function viewerOf(access: Access): Viewer {
  if (access.shared) return access.actor.seat ?? null;
  const people = peopleOf(access.session.match);
  if (people.length === 1) return people[0];
  const next = nextOf(access.session);
  return next.kind === 'choice' && access.isOnTurn ? next.seat : null;
}

function seen({ access }: PlainGame): string[] {
  const { match, history } = access.session;
  const groups = cardsSeenAt(match, history.now, viewerOf(access));
  return [
    `${seenSummary(groups)}:`,
    ...groups.map(
      ({ title, cards }) => `${title}: ${cards.map((card) => `${card.name} ${shareSeen(card)}`).join(', ')}`,
    ),
  ];
}

async function odds({ access, console, workers }: PlainGame): Promise<string[]> {
  const { match, history } = access.session;
  const viewer = viewerOf(access);
  let last: Forecast | undefined;
  checkOddsShown(access.oddsHidden);
  for await (const better of forecast(match, history.now, viewer, effortFor(match).now, workers)) {
    if (!last && better.effort > better.games) console.note('These games are long. Simulating a few...');
    checkOddsShown(access.oddsHidden);
    last = better;
  }
  const undecided = last && undecidedText(last);
  return [
    ...sideNamesOf(match).map(
      (name, side) => `${name}: ${last && chanceText(last, side, '+/-')} to win the game`,
    ),
    ...(last && undecided ? [`Of ${grouped(last.games)} simulated games, ${undecided}.`] : []),
  ];
}

async function force(game: PlainGame): Promise<string[]> {
  const { match } = game.access.session;
  const text = await ask(game, 'What comes next? => ');
  const step = text ? match.game.notation.outcomeReader(setupOf(match))(text) : undefined;
  const refusal = await play(game, { type: 'force', step });
  return refusal ? [sentence(refusal)] : [];
}

async function save(game: PlainGame): Promise<string[]> {
  if (!game.saver) throw new InputError('this game cannot be saved to a file');
  const path = await ask(game, 'Save as => ');
  if (path) await game.saver.saveAs(path);
  return [path ? 'Saved.' : 'Not saved.'];
}

export function rulesOf(match: Match): string[] {
  return match.game
    .guide(setupOf(match))
    .flatMap(({ heading, text }) => [
      `${heading}:`,
      ...text.map((part) => (typeof part === 'string' ? part : `${part[0]}: ${part[1]}`)),
    ]);
}

export function keysOf(commands: readonly KeyCommand[]): KeyName[] {
  return [...commands.map(({ key }) => key), 'quit'];
}

function help(game: PlainGame): string[] {
  const { access, format } = game;
  const { match, history } = access.session;
  const keys = keysOf(commandsFor(game));
  if (format.voice) return format.voice.help(match, history.now, viewerOf(access), keys);
  return [
    ...rulesOf(match),
    'Keys:',
    ...keys.map((key) => `${shown(key)}: ${KEYS[key].help ?? KEYS[key].label}`),
  ];
}

function autoplay({ access }: PlainGame): string[] {
  access.act({ type: 'autoplay', on: !access.session.autoplay });
  return [];
}

function openHands({ access }: PlainGame): string[] {
  const on = !access.session.openHands;
  access.act({ type: 'openHands', on });
  return [on ? `The hands are open. ${shown('openHands')} hides them again.` : 'The hands are hidden.'];
}

const COMMANDS: readonly GameCommand[] = [
  { key: 'hint', right: 'hint', run: hint },
  { key: 'back', right: 'back', run: (game) => travel(game, { type: 'back' }) },
  { key: 'forward', right: 'forward', run: (game) => travel(game, { type: 'forward' }) },
  { key: 'force', right: 'force', run: force },
  { key: 'autoplay', right: 'autoplay', run: autoplay },
  { key: 'openHands', right: 'openHands', run: openHands },
  { key: 'odds', run: odds },
  { key: 'seen', isOffered: ({ session }) => session.match.game.cardsSeen !== undefined, run: seen },
  { key: 'save', run: save },
  { key: 'help', run: help },
];

export function commandsFor(game: PlainGame): KeyCommand[] {
  const own = COMMANDS.filter(({ right, isOffered }) =>
    right ? game.access.may(right) : (isOffered?.(game.access) ?? true),
  );
  return [
    ...own.map(({ key, run }) => ({ key, run: () => run(game) })),
    ...(game.attendance?.commands() ?? []),
  ];
}

/** The end of the input quits too. */
export function isQuit(typed: string | undefined): boolean {
  return typed === undefined || isKey('quit', typed);
}

export function isKey(name: KeyName, typed: string): boolean {
  return KEYS[name].keys.includes(typed.trim().toLowerCase());
}

/** Obeys one of the keys of the full screen. It returns false for any other text. */
export async function obey(
  commands: readonly KeyCommand[],
  console: Console,
  typed: string,
): Promise<boolean> {
  const command = commands.find(({ key }) => isKey(key, typed));
  if (!command) return false;
  try {
    await console.write(lines(await command.run()));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.note(sentence(messageOf(error)));
  }
  return true;
}
