import { InputError } from '../../engine/errors.ts';
import type { Choice, Seat } from '../../engine/game.ts';
import { turnsUpTo } from '../../engine/history.ts';
import { hasHands, peopleOf, type Turn } from '../../engine/match.ts';
import { isAtSheet, nextOf } from '../../engine/session.ts';
import { fold, quote } from '../../engine/text.ts';
import type { Workers } from '../../lab/jobs.ts';
import { type Actor, isOnTurn } from '../../room/permissions.ts';
import type { Room } from '../../room/room.ts';
import { changeOf, type Watchable } from '../../room/store.ts';
import type { Keeper } from '../../ui/host.ts';
import { shown } from '../../ui/keys.ts';
import { isKey, isQuit, obey } from './commands.ts';
import type { Console } from './console.ts';
import { choicePrompt, offerOf, seedNote, type Voice } from './voices.ts';

export interface PlainGame {
  readonly room: Room;
  readonly actor: Actor;
  readonly console: Console;
  readonly voice: Voice;
  readonly workers: Workers;
  readonly keeper?: Keeper;
  /** At a shared table: it changes when the client leaves, which ends any waiting. */
  readonly place?: Watchable<unknown>;
}

function savedNote(keeper: Keeper | undefined): string | undefined {
  const command = keeper?.resumeCommand();
  return command && `The game is saved: "${command}" carries on.`;
}

/** The option that a line names, by its number or in its own words, counted from 1. Otherwise 0. */
function optionNumber(line: string, options: readonly string[]): number {
  const digits = /^"?(\d+)\.?"?$/.exec(line.normalize('NFKC').trim());
  return digits ? Number(digits[1]) : options.map(fold).indexOf(fold(line)) + 1;
}

/** One sitting at a game, line by line. */
class Sitting {
  readonly #game: PlainGame;
  #printed?: Turn;
  #offered?: Turn;
  /** Whose cards were last on a shared screen. */
  #holder?: Seat;
  #quit: boolean = false;

  constructor(game: PlainGame) {
    this.#game = game;
  }

  async play(): Promise<void> {
    const { room, actor, console, voice } = this.#game;
    while (!this.#quit) {
      const { session } = room;
      await this.#catchUp(session.history.now);
      if (room.session !== session) continue;
      const next = nextOf(session);
      if (next.kind === 'result') return console.write(voice.end(session.match, next));
      if (next.kind === 'choice' && isOnTurn(session, actor)) await this.#choose(next);
      else if (next.kind === 'chance' && (actor.role === 'keyboard' || isOnTurn(session, actor)))
        await this.#pause();
      else await this.#waitForOthers();
    }
  }

  async #catchUp(now: Turn): Promise<void> {
    const { room, actor, console, voice } = this.#game;
    const printed = this.#printed;
    if (now === printed) return;
    this.#printed = now;
    const since = turnsUpTo(now, printed ? now.number - printed.number : 0);
    const follows = since[0]?.previous === printed && since.length > 0;
    if (printed && !follows && voice.talks) await console.write('Going back to this turn:\n');
    // JSON has no way to say "this is where we were", and a turn must not be counted twice.
    const turns = follows ? since : voice.talks || now.number === 0 ? [now] : [];
    await console.write(
      turns.map((turn) => voice.turn(room.session.match, turn, actor.seat ?? null)).join(''),
    );
  }

  async #waitForOthers(): Promise<void> {
    const { room, actor, console, place = room } = this.#game;
    const changed = changeOf(room, place);
    if (actor.role === 'keyboard') room.act(actor, { type: 'continue' });
    await changed;
    // It throws if the client has gone.
    await console.write('');
  }

  /** Whether the text was a command, which has now been obeyed. */
  async #isCommand(typed: string | undefined): Promise<boolean> {
    this.#quit = isQuit(typed);
    return this.#quit || obey(this.#game, typed ?? '');
  }

  async #pause(): Promise<void> {
    const { room, actor, console, voice } = this.#game;
    if (console.interactive && voice.talks && !room.session.autoplay) {
      if (isAtSheet(room.session)) console.note('Press a key for the next hand.');
      if (await this.#isCommand(await console.readKey())) return;
    }
    room.act(actor, { type: 'continue' });
  }

  /** Scrolls one person's cards away before the next person looks. */
  async #handOver(seat: Seat): Promise<void> {
    const { room, actor, console, voice } = this.#game;
    const { match, history } = room.session;
    const shared =
      actor.role === 'keyboard' && console.interactive && voice.talks && peopleOf(match).length > 1;
    if (!shared || this.#holder === seat) return;
    const recent = turnsUpTo(history.now, match.players.length).map((turn) => voice.turn(match, turn, null));
    if (this.#holder !== undefined) await console.write('\n'.repeat(console.rows) + recent.join(''));
    await console.write(
      `Pass the keyboard to ${match.players[seat].name}, who presses ${shown('reveal')} and Enter => `,
    );
    // Nobody's cards are in sight now, so asking again scrolls nothing.
    this.#holder = undefined;
    const typed = await console.readLine();
    this.#quit = isQuit(typed);
    if (!this.#quit && !isKey('reveal', typed ?? '')) return this.#handOver(seat);
    this.#holder = seat;
  }

  async #choose(choice: Choice<unknown>): Promise<void> {
    const { room, actor, console, voice, keeper } = this.#game;
    const { match, history } = room.session;
    await this.#handOver(choice.seat);
    if (this.#quit) return;
    await keeper?.secure();
    if (this.#offered !== history.now || !voice.talks)
      await console.write(voice.choice(match, history.now, choice));
    this.#offered = history.now;
    if (voice.talks) await console.write(choicePrompt(choice));
    const line = await console.readLine();
    const number = optionNumber(line ?? '', offerOf(match, history.now, choice).options);
    const move = choice.moves[number - 1];
    if (voice.talks && (!console.echoes || line === undefined))
      await console.write(move === undefined ? '\n' : `${number}\n`);
    if (line === undefined) {
      const saved = savedNote(keeper);
      throw new InputError(
        `the input ended where ${match.players[choice.seat].name} had to choose.${saved ? ` ${saved}` : ''}`,
      );
    }
    // At a shared table, a computer may have taken the turn meanwhile.
    if (room.session.history !== history) return;
    if (move !== undefined) return void room.act(actor, { type: 'move', step: move });
    if (voice.talks && (await this.#isCommand(line))) return;
    console.note(
      `${quote(line)} is not an option. Type a number from 1 to ${choice.moves.length}${voice.talks ? `, or ${shown('help')} for help` : ''}.`,
    );
  }
}

/** Plays to the end, or until somebody quits. */
export async function playPlainly(game: PlainGame): Promise<void> {
  const { room, console, voice, keeper } = game;
  const { match } = room.session;
  // At a shared table the seed would tell the future.
  const secret = hasHands(match) || game.actor.role !== 'keyboard';
  if (voice.talks && !secret) console.note(seedNote(match));
  if (voice.talks && console.interactive && !room.session.autoplay) {
    const chooses = hasHands(match) && peopleOf(match).length > 0;
    const how = chooses ? 'Type the number of your choice' : 'Press a key to go on';
    console.note(`${how}; ${shown('help')} is help and ${shown('quit')} quits.`);
  }
  await console.write(voice.start(match));
  await new Sitting(game).play();
  await keeper?.secure();
  const { phase } = room.session;
  if (voice.talks && phase === 'over' && secret) console.note(seedNote(match));
  const saved = savedNote(keeper);
  if (voice.talks && phase !== 'over' && saved) console.note(saved);
}
