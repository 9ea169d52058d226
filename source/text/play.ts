import { InputError } from '../engine/errors.ts';
import type { Choice, Seat, Viewer } from '../engine/game.ts';
import { turnsUpTo } from '../engine/history.ts';
import { offerOf, peopleOf, type Turn, traitsOf } from '../engine/match.ts';
import { isAtSheet, nextOf } from '../engine/session.ts';
import { fold, printable, quote, sentence } from '../engine/text.ts';
import { alphabetAdvice, digitAdvice } from '../presentation/keyboard-layouts.ts';
import { shown } from '../presentation/keys.ts';
import { savedNote } from '../room/files.ts';
import { earlyEndIn } from '../room/room.ts';
import { commandsFor, isKey, isQuit, keysOf, obey, play, viewerOf } from './commands.ts';
import type { PlainGame } from './game.ts';
import { tellNotices } from './notices.ts';
import { choicePrompt, keyToGoOn, seedNote, type Voice } from './output-format.ts';
import { OVERTAKEN, type Read, readUntil } from './waiting.ts';

/** Why play stopped. A game that is `out of view` can be taken up again. */
export type Stopped = 'over' | 'quit' | 'out of view';

const GO_ON: RegExp = /^\s*(roll|draw|go|go on|next)?\s*$/i;

/** The option that a line names, by its number or in its own words, counted from 1. Otherwise 0. */
function optionNumber(line: string, options: readonly string[]): number {
  const digits = /^"?(\d+)\.?"?$/.exec(line.normalize('NFKC').trim());
  return digits ? Number(digits[1]) : options.map(fold).indexOf(fold(line)) + 1;
}

/** Plays one game, line by line. */
export class PlainLoop {
  readonly #game: PlainGame;
  #printed?: Turn;
  #offered?: Turn;
  /** The turn after which it was said who is next. */
  #announced?: Turn;
  /** Whose cards were last on a shared screen. */
  #holder?: Seat;
  #quit: boolean = false;
  /** Whether the turn, the seat or the client's place has changed since this step began. */
  #hasMovedOn: () => boolean = () => false;

  constructor(game: PlainGame) {
    this.#game = game;
  }

  async play(): Promise<Stopped> {
    const { access, console } = this.#game;
    const { notice } = access.get();
    if (notice && !access.shared && !this.#printed) console.note(notice);
    const stopTelling = tellNotices(access, console);
    try {
      return await this.#play();
    } finally {
      stopTelling();
    }
  }

  async #play(): Promise<Stopped> {
    const { access, console, format, saver, attendance } = this.#game;
    this.#offered = undefined;
    this.#announced = undefined;
    if (!this.#printed) await this.#introduce();
    while (!this.#quit && access.session.phase !== 'over' && !earlyEndIn(access.get())) {
      if (attendance && !attendance.isInView()) return 'out of view';
      await this.#step();
    }
    const { match, history } = access.session;
    const next = nextOf(access.session);
    if (!this.#quit) await this.#catchUp(history.now);
    const ending = next.kind === 'result' ? next : earlyEndIn(access.get())?.ending;
    if (!this.#quit && ending) await console.write(format.end(match, ending, ending !== next));
    await saver?.secure();
    if (format.forPeople && ending && this.#seedIsSecret()) console.note(seedNote(match));
    const saved = savedNote(saver);
    if (format.forPeople && !ending && saved) console.note(saved);
    return this.#quit ? 'quit' : 'over';
  }

  /** At a shared table the seed would tell the future. */
  #seedIsSecret(): boolean {
    const { access } = this.#game;
    return traitsOf(access.session.match).secrets || access.shared;
  }

  async #introduce(): Promise<void> {
    const { access, console, format } = this.#game;
    const { match, autoplay } = access.session;
    if (format.forPeople && !this.#seedIsSecret()) console.note(seedNote(match));
    if (format.forPeople && console.interactive && !autoplay) {
      const chooses = traitsOf(match).choices && peopleOf(match).length > 0;
      const choose = format.voice ? 'Type the name of your move' : 'Type the number of your choice';
      const how = chooses ? choose : `Press ${keyToGoOn(format)} to go on`;
      const keys = format.voice
        ? 'type help for more, or quit.'
        : `${shown('help')} is help and ${shown('quit')} quits.`;
      const watches = access.shared && access.actor.seat === undefined;
      console.note(watches ? sentence(keys) : `${how}; ${keys}`);
    }
    await console.write(format.start(match));
    await this.#catchUp(access.session.history.now);
  }

  async #step(): Promise<void> {
    const { access, attendance } = this.#game;
    const situation = (): unknown[] => {
      const { history, autoplay } = access.session;
      return [
        history,
        autoplay,
        earlyEndIn(access.get()),
        access.actor.seat,
        access.may('continue'),
        attendance?.place.get(),
      ];
    };
    const before = situation();
    this.#hasMovedOn = () => situation().some((part, index) => part !== before[index]);
    await this.#catchUp(access.session.history.now);
    if (this.#hasMovedOn()) return;
    const next = nextOf(access.session);
    const paced = access.shared && access.session.autoplay;
    if (access.shared && !paced) this.#announceTurn();
    if (next.kind === 'choice' && access.may('move')) await this.#choose(next);
    else if (next.kind === 'chance' && access.may('continue') && !paced) await this.#pause();
    else await this.#waitForOthers();
  }

  /** Says which person a table waits for. A choice has its own prompt, and a pipe rolls unasked. */
  #announceTurn(): void {
    const { access, console, format } = this.#game;
    const { match, history } = access.session;
    const next = nextOf(access.session);
    if (next.kind === 'result' || this.#announced === history.now || isAtSheet(access.session)) return;
    this.#announced = history.now;
    const { name, bot } = match.players[next.seat];
    if (!bot && !access.isOnTurn) console.note(`It is ${name}'s turn.`);
    else if (!bot && next.kind === 'chance' && console.interactive)
      console.note(`Your turn: press ${keyToGoOn(format)}.`);
  }

  async #read(read?: Read): Promise<string | undefined | typeof OVERTAKEN> {
    const { access, attendance, console } = this.#game;
    const typed = await readUntil(attendance ? [access, attendance.place] : [access], this.#hasMovedOn, read);
    // It throws if the client has gone.
    if (typed === OVERTAKEN) await console.write('');
    return typed;
  }

  async #catchUp(now: Turn): Promise<void> {
    const { access, console, format } = this.#game;
    const printed = this.#printed;
    if (now === printed) return;
    this.#printed = now;
    const since = turnsUpTo(now, printed ? now.number - printed.number : 0);
    const follows = since[0]?.previous === printed && since.length > 0;
    const heading = printed && !follows && format.forPeople ? 'Going back to this turn:\n' : '';
    // JSON has no way to say "this is where we were", and a turn must not be counted twice.
    const turns = follows ? since : format.forPeople || now.number === 0 ? [now] : [];
    const { match } = access.session;
    const viewer = this.#listener();
    const recap = !follows && now.number > 0 ? (format.voice?.recap(match, now, viewer) ?? '') : '';
    await console.write(heading + turns.map((turn) => format.turn(match, turn, viewer)).join('') + recap);
  }

  /** Whom the turns are told to. A voice calls the only person at a keyboard "you". */
  #listener(): Viewer {
    const { access, format } = this.#game;
    const people = peopleOf(access.session.match);
    return format.voice && !access.shared && people.length === 1 ? people[0] : (access.actor.seat ?? null);
  }

  async #waitForOthers(): Promise<void> {
    const { access, console } = this.#game;
    if (!access.shared) access.act({ type: 'continue' });
    // A pipe's lines are answers to come, and must stay in it.
    const typed = await this.#read(access.shared && console.interactive ? console.readKey : undefined);
    if (typed === OVERTAKEN || (await this.#isCommand(typed))) return;
    const next = nextOf(access.session);
    if (typed?.trim() && next.kind !== 'result')
      console.note(`Waiting for ${access.session.match.players[next.seat].name}.`);
  }

  /** Whether the text was a command, which has now been obeyed. */
  async #isCommand(typed: string | undefined): Promise<boolean> {
    const { access, console, format } = this.#game;
    const { match, history } = access.session;
    const commands = commandsFor(this.#game);
    const key = typed && (format.voice?.keyFor(typed, keysOf(commands)) ?? typed);
    this.#quit = isQuit(key);
    if (this.#quit || (await obey(commands, console, key ?? ''))) return true;
    const answer = format.voice?.answer(typed ?? '', match, history.now, viewerOf(access));
    if (answer) await console.write(answer);
    return answer !== undefined;
  }

  async #pause(): Promise<void> {
    const { access, console, format } = this.#game;
    if (console.interactive && format.forPeople && !access.session.autoplay) {
      if (isAtSheet(access.session)) console.note(`Press ${keyToGoOn(format)} for the next hand.`);
      const typed = await this.#read(console.readKey);
      if (typed === OVERTAKEN || (await this.#isCommand(typed))) return;
      // A request that is misspelt must not take a turn.
      if (format.voice && !GO_ON.test(typed ?? ''))
        return console.note('Press Enter to go on, or type help.');
    }
    access.act({ type: 'continue' });
  }

  /** Scrolls one person's cards away before the next person looks. It says whether they may. */
  async #handOver(seat: Seat): Promise<boolean> {
    const { access, console, format } = this.#game;
    const { match, history } = access.session;
    const takeTurns = !access.shared && console.interactive && format.forPeople && peopleOf(match).length > 1;
    if (access.session.openHands) this.#holder = seat;
    if (!takeTurns || this.#holder === seat) return true;
    const recent = turnsUpTo(history.now, match.players.length).map((turn) => format.turn(match, turn, null));
    if (this.#holder !== undefined) await console.write('\n'.repeat(console.rows) + recent.join(''));
    else console.note(`${shown('openHands')} opens the hands, and skips these hand-overs.`);
    await console.write(
      `Pass the keyboard to ${match.players[seat].name}, who presses ${shown('reveal')} and Enter => `,
    );
    // Nobody's cards are in sight now, so asking again scrolls nothing.
    this.#holder = undefined;
    const typed = await this.#read(console.readLine);
    if (typed === OVERTAKEN) return false;
    const key = typed && (format.voice?.keyFor(typed, ['quit', 'openHands', 'reveal']) ?? typed);
    this.#quit = isQuit(key);
    if (isKey('openHands', key ?? '')) await this.#isCommand(key);
    if (isKey('reveal', key ?? '')) this.#holder = seat;
    return this.#holder === seat;
  }

  async #choose(choice: Choice<unknown>): Promise<void> {
    const { access, console, format, saver } = this.#game;
    const { match, history } = access.session;
    if (!(await this.#handOver(choice.seat))) return;
    await saver?.catchUp();
    if (this.#hasMovedOn()) return;
    const offer =
      this.#offered !== history.now || !format.forPeople ? format.choice(match, history.now, choice) : '';
    this.#offered = history.now;
    const prompt = format.voice?.prompt(match, choice.seat, access.shared) ?? choicePrompt(choice);
    await console.write(offer + (format.forPeople ? prompt : ''));
    const line = await this.#read(console.readLine);
    if (line === OVERTAKEN) return console.write(format.forPeople ? '\n' : '');
    if (format.voice && line !== undefined) return this.#chooseByName(format.voice, choice, line);
    const number = optionNumber(line ?? '', offerOf(match, history.now, choice).options);
    const step = choice.moves[number - 1];
    if (format.forPeople && (!console.echoes || line === undefined))
      await console.write(step === undefined ? '\n' : `${number}\n`);
    if (line === undefined) {
      await saver?.secure();
      const saved = savedNote(saver);
      throw new InputError(
        `the input ended where ${match.players[choice.seat].name} had to choose.${saved ? ` ${saved}` : ''}`,
      );
    }
    if (this.#hasMovedOn()) return;
    if (step !== undefined) {
      const refusal = await play(this.#game, { type: 'move', step });
      if (refusal) console.note(sentence(refusal));
    } else if (!format.forPeople || !(await this.#isCommand(line))) {
      console.note(
        `${quote(line)} is not an option. Type a number from 1 to ${choice.moves.length}${format.forPeople ? `, or ${shown('help')} for help` : ''}.`,
      );
      const advice = console.echoes && (alphabetAdvice(line) ?? digitAdvice(line));
      if (advice) console.note(advice);
    }
  }

  async #chooseByName(voice: Voice, { seat, moves }: Choice<unknown>, line: string): Promise<void> {
    const { access, console } = this.#game;
    const { match, history } = access.session;
    if (!console.echoes) await console.write(`${printable(line)}\n`);
    if (this.#hasMovedOn() || (await this.#isCommand(line)) || this.#hasMovedOn()) return;
    const meant = voice.understand(line, match, history.now, seat);
    if (typeof meant === 'string') return console.write(`${meant}\n`);
    const refusal = await play(this.#game, { type: 'move', step: moves[meant] });
    if (refusal) console.note(sentence(refusal));
  }
}

/** Plays to the end, or until somebody quits. */
export async function playPlainly(game: PlainGame): Promise<void> {
  await new PlainLoop(game).play();
}
