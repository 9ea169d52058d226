import { errorLines } from '../agents/program.ts';
import { InputError } from '../engine/errors.ts';
import type { Choice, Seat, Viewer } from '../engine/game.ts';
import { peopleOf, type Turn, traitsOf, turnsUpTo } from '../engine/match.ts';
import { isAtSheet, nextOf } from '../engine/session.ts';
import { sentence } from '../engine/text.ts';
import { alphabetAdvice, digitAdvice } from '../presentation/keyboard-layouts.ts';
import { shown } from '../presentation/keys.ts';
import { awaitedIn, waitingFor } from '../presentation/status.ts';
import { hidesSeed, ownSeat, stillRevealed, visibilityOf } from '../presentation/viewer.ts';
import type { Access } from '../room/access.ts';
import { savedNote } from '../room/files.ts';
import { earlyEndIn } from '../room/room.ts';
import type { Stop } from '../room/store.ts';
import { commandsFor, isKey, isQuit, keysOf, obey, play } from './commands.ts';
import type { Console } from './console.ts';
import { type PlainGame, remark, tellSeed } from './game.ts';
import { type Read, readUntil, SUPERSEDED } from './waiting.ts';

/** Why play stopped. A game that is `out of view` can be taken up again. */
export type Stopped = 'over' | 'quit' | 'out of view';

/** Passes on each of a room's notices, and each failure of a program, as it comes. */
function tellNotices(access: Access, console: Console): Stop {
  let told = access.get().notice;
  let failuresTold = 0;
  return access.subscribe(() => {
    const { notice, failures = [] } = access.get();
    for (const { headline, cause, stderr } of failures.slice(failuresTold))
      for (const line of [`${headline} ${cause}`, ...errorLines(stderr)]) console.note(line);
    failuresTold = failures.length;
    if (notice && notice !== told) console.note(notice);
    told = notice;
  });
}

/** Plays one game, line by line. */
export class PlainLoop {
  readonly #game: PlainGame;
  #printed?: Turn;
  #offered?: Turn;
  /** The turn after which it was said who is next. */
  #announced?: Turn;
  #revealed: Viewer = null;
  #cardsOnScreen: boolean = false;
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
    return this.#play().finally(stopTelling);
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
    if (!ending) remark(this.#game, savedNote(saver));
    else if (hidesSeed(match, access.shared)) tellSeed(this.#game, match);
    return this.#quit ? 'quit' : 'over';
  }

  async #introduce(): Promise<void> {
    const { access, console, format } = this.#game;
    const { match, autoplay } = access.session;
    if (!hidesSeed(match, access.shared)) tellSeed(this.#game, match);
    if (console.interactive && !autoplay) {
      const { goOnKey, choose, helpAndQuit } = format.instructions;
      const how =
        traitsOf(match).choices && peopleOf(match).length > 0 ? choose : `Press ${goOnKey} to go on`;
      const watches = access.shared && access.actor.seat === undefined;
      console.note(watches ? sentence(helpAndQuit) : `${how}; ${helpAndQuit}`);
    }
    await console.write(format.start(match));
    await this.#catchUp(access.session.history.now);
  }

  async #step(): Promise<void> {
    const { access, attendance } = this.#game;
    const situation = (): unknown[] => [
      access.session.history,
      access.session.autoplay,
      earlyEndIn(access.get()),
      access.actor.seat,
      access.may('continue'),
      attendance?.place.get(),
    ];
    const before = situation();
    this.#hasMovedOn = () => situation().some((part, index) => part !== before[index]);
    this.#revealed = stillRevealed(access.session, this.#revealed);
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
    if (this.#announced === history.now) return;
    this.#announced = history.now;
    const awaited = awaitedIn(access);
    if (awaited?.who === 'another person') console.note(`It is ${match.players[awaited.seat].name}'s turn.`);
    if (awaited?.who === 'you' && !awaited.chooses && console.interactive)
      console.note(`Your turn: press ${format.instructions.goOnKey}.`);
  }

  async #read(read?: Read): Promise<string | undefined | typeof SUPERSEDED> {
    const { access, attendance, console } = this.#game;
    const typed = await readUntil(attendance ? [access, attendance.place] : [access], this.#hasMovedOn, read);
    // It throws if the client has gone.
    if (typed === SUPERSEDED) await console.write('');
    return typed;
  }

  async #catchUp(now: Turn): Promise<void> {
    const { access, console, format } = this.#game;
    const printed = this.#printed;
    if (now === printed) return;
    this.#printed = now;
    const { match } = access.session;
    const viewer = ownSeat(access.session, access.actor);
    const since = turnsUpTo(now, printed ? now.number - printed.number : 0);
    await console.write(
      since.length > 0 && since[0].previous === printed
        ? since.map((turn) => format.turn(match, turn, viewer)).join('')
        : format.jump(match, now, viewer, printed !== undefined),
    );
  }

  async #waitForOthers(): Promise<void> {
    const { access, console } = this.#game;
    if (!access.shared) access.act({ type: 'continue' });
    // A pipe's lines are answers to come, and must stay in it.
    const typed = await this.#read(access.shared && console.interactive ? console.readKey : undefined);
    if (typed === SUPERSEDED || (await this.#isCommand(typed))) return;
    const awaited = awaitedIn(access);
    if (typed?.trim() && awaited) console.note(waitingFor(access.session.match.players[awaited.seat].name));
  }

  /** Whether the text was a command, which has now been obeyed. */
  async #isCommand(typed: string | undefined): Promise<boolean> {
    const { access, console, format } = this.#game;
    const { match, history } = access.session;
    const { viewer } = visibilityOf(access.session, access.actor, this.#revealed);
    const commands = commandsFor(this.#game, viewer);
    const key = typed && format.keyFor(typed, keysOf(commands));
    this.#quit = isQuit(key);
    if (this.#quit || (await obey(commands, console, key ?? ''))) return true;
    const answer = format.answer(typed ?? '', match, history.now, viewer);
    if (answer) await console.write(answer);
    return answer !== undefined;
  }

  async #pause(): Promise<void> {
    const { access, console, format } = this.#game;
    if (console.interactive && !access.session.autoplay) {
      if (isAtSheet(access.session)) console.note(`Press ${format.instructions.goOnKey} for the next hand.`);
      const typed = await this.#read(console.readKey);
      if (typed === SUPERSEDED || (await this.#isCommand(typed))) return;
      const refusal = format.whyNotGoOn(typed ?? '');
      if (refusal) return console.note(refusal);
    }
    access.act({ type: 'continue' });
  }

  /** Scrolls the last person's cards away, and waits for the next person's key. */
  async #handOver(seat: Seat): Promise<void> {
    const { access, console, format } = this.#game;
    const { match, history } = access.session;
    const recent = turnsUpTo(history.now, match.players.length).map((turn) => format.turn(match, turn, null));
    if (this.#cardsOnScreen) await console.write('\n'.repeat(console.rows) + recent.join(''));
    else console.note(`${shown('openHands')} opens the hands, and skips these hand-overs.`);
    this.#cardsOnScreen = false;
    this.#offered = undefined;
    await console.write(
      `Pass the keyboard to ${match.players[seat].name}, who presses ${shown('reveal')} and Enter => `,
    );
    const typed = await this.#read(console.readLine);
    if (typed === SUPERSEDED) return;
    const key = typed && format.keyFor(typed, ['quit', 'openHands', 'reveal']);
    this.#quit = isQuit(key);
    if (isKey('openHands', key ?? '')) await this.#isCommand(key);
    if (isKey('reveal', key ?? '')) this.#revealed = seat;
  }

  async #choose(choice: Choice<unknown>): Promise<void> {
    const { access, console, format, saver } = this.#game;
    const { match, history } = access.session;
    // A pipe has no keyboard to pass.
    if (!console.interactive) this.#revealed = choice.seat;
    const { handOver } = visibilityOf(access.session, access.actor, this.#revealed);
    if (handOver !== undefined) return this.#handOver(handOver);
    await saver?.catchUp();
    if (this.#hasMovedOn()) return;
    const question = { match, turn: history.now, choice };
    const offer = this.#offered === history.now ? '' : format.offer(question);
    this.#offered = history.now;
    this.#cardsOnScreen = true;
    await console.write(offer + format.prompt(question, access.shared));
    const line = await this.#read(console.readLine);
    if (line === SUPERSEDED) return console.write(format.echo('', question));
    if (!console.echoes || line === undefined) await console.write(format.echo(line ?? '', question));
    if (line === undefined) {
      await saver?.secure();
      const saved = savedNote(saver);
      throw new InputError(
        `the input ended where ${match.players[choice.seat].name} had to choose.${saved ? ` ${saved}` : ''}`,
      );
    }
    if (this.#hasMovedOn() || (await this.#isCommand(line)) || this.#hasMovedOn()) return;
    const meant = format.understand(line, question);
    if (typeof meant === 'number') {
      const refusal = await play(this.#game, { type: 'move', step: choice.moves[meant] });
      if (refusal) console.note(sentence(refusal));
    } else if ('reply' in meant) await console.write(`${meant.reply}\n`);
    else {
      console.note(meant.mistake);
      const advice = console.echoes && (alphabetAdvice(line) ?? digitAdvice(line));
      if (advice) console.note(advice);
    }
  }
}
