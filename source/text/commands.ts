import { InputError, messageOf } from '../engine/errors.ts';
import type { Viewer } from '../engine/game.ts';
import { setupOf, sideNamesOf } from '../engine/match.ts';
import { cardsSeenAt, seenSummary, shareSeen } from '../engine/seen.ts';
import { type Action, lossFrom, type Play } from '../engine/session.ts';
import { grouped, sentence } from '../engine/text.ts';
import { effortFor, type Forecast, forecast } from '../lab/forecast.ts';
import { chanceText, undecidedText } from '../lab/formats.ts';
import { isAvailable } from '../presentation/commands.ts';
import { KEYS, type KeyName, shown } from '../presentation/keys.ts';
import { checkOddsShown } from '../room/access.ts';
import type { Console } from './console.ts';
import { lines } from './formats/format.ts';
import type { KeyCommand, PlainGame } from './game.ts';

/** Gives the lines to print. */
type GameCommand = (game: PlainGame, viewer: Viewer) => ReturnType<KeyCommand['run']>;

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
  if (!console.echoes || !format.converses)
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

async function hint({ access, format }: PlainGame): Promise<string[]> {
  const advice = await access.hint();
  if (advice) return format.hint(advice);
  const remark = format.remark('There is nothing to choose now.');
  return remark ? [remark] : [];
}

function seen({ access }: PlainGame, viewer: Viewer): string[] {
  const { match, history } = access.session;
  const groups = cardsSeenAt(match, history.now, viewer);
  return [
    `${seenSummary(groups)}:`,
    ...groups.map(
      ({ title, cards }) => `${title}: ${cards.map((card) => `${card.name} ${shareSeen(card)}`).join(', ')}`,
    ),
  ];
}

async function odds({ access, console, workers }: PlainGame, viewer: Viewer): Promise<string[]> {
  const { match, history } = access.session;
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

export function keysOf(commands: readonly KeyCommand[]): KeyName[] {
  return [...commands.map(({ key }) => key), 'quit'];
}

function help(game: PlainGame, viewer: Viewer): string[] {
  const { match, history } = game.access.session;
  return game.format.help(match, history.now, viewer, keysOf(commandsFor(game, viewer)));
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

/** In the order of the help. */
const COMMANDS: readonly (readonly [KeyName, GameCommand])[] = [
  ['hint', hint],
  ['back', (game) => travel(game, { type: 'back' })],
  ['forward', (game) => travel(game, { type: 'forward' })],
  ['force', force],
  ['autoplay', autoplay],
  ['openHands', openHands],
  ['odds', odds],
  ['seen', seen],
  ['save', save],
  ['help', help],
];

export function commandsFor(game: PlainGame, viewer: Viewer): KeyCommand[] {
  const own = COMMANDS.filter(([key]) => isAvailable(game.access, key));
  return [
    ...own.map(([key, run]) => ({ key, run: () => run(game, viewer) })),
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
