import { InputError, messageOf } from '../../engine/errors.ts';
import { setupOf, sideNamesOf } from '../../engine/match.ts';
import { type Action, nextOf } from '../../engine/session.ts';
import { grouped, sentence } from '../../engine/text.ts';
import { effortFor, type Forecast, forecast } from '../../lab/forecast.ts';
import { chanceText, undecidedText } from '../../lab/formats.ts';
import { isOnTurn, may, type Right } from '../../room/permissions.ts';
import { KEYS, type KeyName, shown } from '../../ui/keys.ts';
import { lines } from './console.ts';
import type { PlainGame } from './play.ts';
import { offerOf } from './voices.ts';

interface Command {
  readonly key: KeyName;
  readonly right?: Right;
  /** Gives the lines to print. */
  run(game: PlainGame): Promise<readonly string[]> | readonly string[];
}

async function ask({ console }: PlainGame, prompt: string): Promise<string> {
  await console.write(prompt);
  return ((await console.readLine()) ?? '').trim();
}

function travel({ room, actor }: PlainGame, action: Action): string[] {
  const { history } = room.session;
  room.act(actor, action);
  return room.session.history === history ? ['There is no turn that way.'] : [];
}

function hint({ room }: PlainGame): string[] {
  const { match, history } = room.session;
  const next = nextOf(room.session);
  const advice = room.hint();
  if (!advice || next.kind !== 'choice') return ['There is nothing to choose now.'];
  const { write } = match.game.notation;
  const index = next.moves.findIndex((move) => write(move) === write(advice.move));
  return [
    `Hint: ${index + 1}, ${offerOf(match, history.now, next).options[index]}, because ${advice.reason}.`,
  ];
}

async function odds({ room, actor, console, workers }: PlainGame): Promise<string[]> {
  const { match, history } = room.session;
  const next = nextOf(room.session);
  const viewer = next.kind === 'choice' && isOnTurn(room.session, actor) ? next.seat : null;
  let last: Forecast | undefined;
  for await (const better of forecast(match, history.now, viewer, effortFor(match).now, workers)) {
    if (!last && better.effort > better.games) console.note('These games are long. Simulating a few...');
    last = better;
  }
  const undecided = last && undecidedText(last);
  return [
    ...sideNamesOf(match).map((name, side) => `${name}: ${last && chanceText(last, side, '+/-')} to win`),
    ...(last && undecided ? [`Of ${grouped(last.games)} simulated games, ${undecided}.`] : []),
  ];
}

async function force(game: PlainGame): Promise<string[]> {
  const { match } = game.room.session;
  const text = await ask(game, 'What comes next? => ');
  const step = text ? match.game.notation.outcomeReader(setupOf(match))(text) : undefined;
  const refusal = game.room.act(game.actor, { type: 'force', step });
  return refusal ? [sentence(refusal)] : [];
}

async function save(game: PlainGame): Promise<string[]> {
  if (!game.keeper) throw new InputError('this game cannot be saved to a file');
  const path = await ask(game, 'Save as => ');
  if (path) await game.keeper.saveAs(path);
  return [path ? 'Saved.' : 'Not saved.'];
}

function help(game: PlainGame): string[] {
  const rules = game.room.session.match.game.guide.flatMap(({ heading, text }) => [
    `${heading}:`,
    ...text.map((part) => (typeof part === 'string' ? part : `${part[0]}: ${part[1]}`)),
  ]);
  const keys: KeyName[] = [...commandsFor(game).map(({ key }) => key), 'quit'];
  return [...rules, 'Keys:', ...keys.map((key) => `${shown(key)}: ${KEYS[key].help}`)];
}

function autoplay({ room, actor }: PlainGame): string[] {
  room.act(actor, { type: 'autoplay', on: !room.session.autoplay });
  return [];
}

const COMMANDS: readonly Command[] = [
  { key: 'hint', right: 'hint', run: hint },
  { key: 'back', right: 'back', run: (game) => travel(game, { type: 'back' }) },
  { key: 'forward', right: 'forward', run: (game) => travel(game, { type: 'forward' }) },
  { key: 'force', right: 'force', run: force },
  { key: 'autoplay', right: 'autoplay', run: autoplay },
  { key: 'odds', run: odds },
  { key: 'save', run: save },
  { key: 'help', run: help },
];

function commandsFor({ room, actor }: PlainGame): Command[] {
  return COMMANDS.filter(({ right }) => !right || may(room.session, actor, right));
}

/** The end of the input quits too. */
export function isQuit(typed: string | undefined): boolean {
  return typed === undefined || isKey('quit', typed);
}

export function isKey(name: KeyName, typed: string): boolean {
  return KEYS[name].keys.includes(typed.trim().toLowerCase());
}

/** Obeys one of the keys of the full screen. It returns false for any other text. */
export async function obey(game: PlainGame, typed: string): Promise<boolean> {
  const command = commandsFor(game).find(({ key }) => isKey(key, typed));
  if (!command) return false;
  try {
    await game.console.write(lines(await command.run(game)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    game.console.note(sentence(messageOf(error)));
  }
  return true;
}
