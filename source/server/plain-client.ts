import type { Classroom } from '../classroom/classroom.ts';
import type { Shown } from '../classroom/console-state.ts';
import { type Member, shownTo, tableInView } from '../classroom/member.ts';
import type { Table } from '../classroom/table.ts';
import { InputError } from '../engine/errors.ts';
import { traitsOf } from '../engine/match.ts';
import { sentence } from '../engine/text.ts';
import type { Workers } from '../lab/simulate.ts';
import { type GivenRules, newsOfRules, voteStatus } from '../presentation/class/lesson-words.ts';
import { afterResult, gameOfRound, mayGoOn } from '../presentation/class/round-words.ts';
import { digitAdvice } from '../presentation/keyboard-layouts.ts';
import { shown } from '../presentation/keys.ts';
import type { Watchable } from '../room/store.ts';
import { isQuit, keysOf, obey } from '../text/commands.ts';
import type { Console } from '../text/console.ts';
import { lines, type OutputFormat } from '../text/formats/format.ts';
import type { Attendance, KeyCommand, PlainGame } from '../text/game.ts';
import { PlainLoop, type Stopped } from '../text/play.ts';
import { namesMeant } from '../text/spoken/names.ts';
import { type Read, readUntil, SUPERSEDED } from '../text/waiting.ts';
import { claimCommands, tellOffers } from './client-approval.ts';
import type { ClientConsole } from './client-console.ts';
import { lobbyText, positionText, shownText } from './plain-lesson.ts';

/** Waiting for something to change, with the keys that work meanwhile. */
interface Wait {
  readonly stores?: readonly Watchable<unknown>[];
  readonly isOver: () => boolean;
  /** A pipe is read only where this says so, since its lines are answers to come. */
  readonly readsPipe?: boolean;
  readonly answer?: (typed: string) => unknown;
}

function commandsAt(classroom: Classroom, table: Table, me: Member): KeyCommand[] {
  const seat = table.seatsToGive(me).at(0);
  const silently = (task: () => void) => (): string[] => {
    task();
    return [];
  };
  const goOn = (): string[] => {
    table.playAgain(me);
    return [afterResult(table, me) ?? []].flat();
  };
  const commands: (KeyCommand | false)[] = [
    ...claimCommands(classroom, me),
    seat !== undefined && { key: 'bot', run: silently(() => table.seatComputer(me, seat, 'normal')) },
    table.seatToTakeBack(me) !== undefined && { key: 'takeSeat', run: silently(() => table.takeBack(me)) },
    mayGoOn(table, me) && { key: 'again', run: goOn },
  ];
  return commands.filter((command) => command !== false);
}

/** A client without the full screen. Like any other, it sees what the classroom puts in front of it. */
export class PlainClient {
  readonly #classroom: Classroom;
  readonly #me: Member;
  readonly #console: ClientConsole;
  readonly #workers: Workers;
  readonly #format: OutputFormat;
  readonly #wayBack: () => string | undefined;
  /** Each game is taken up where it was left. */
  readonly #loops: WeakMap<object, PlainLoop> = new WeakMap();
  /** Whether it waits in the lobby when it has no game. */
  #staysForLesson: boolean = false;
  /** The table that a pipe came for, whose game's end is its own. */
  #cameFor?: Table;
  #told: string = '';
  #toldWayBack?: string;
  #toldRules?: GivenRules;
  #wasShown: boolean = false;
  #hasPlayed: boolean = false;

  constructor(
    classroom: Classroom,
    me: Member,
    console: ClientConsole,
    workers: Workers,
    format: OutputFormat,
    wayBack: () => string | undefined,
  ) {
    this.#wayBack = wayBack;
    this.#classroom = classroom;
    this.#me = me;
    this.#console = console;
    this.#workers = workers;
    this.#format = format;
  }

  /** Takes part in whatever the teacher does, until the client quits. */
  attendLesson(): Promise<void> {
    this.#staysForLesson = true;
    this.#classroom.seatLatecomer(this.#me);
    return this.attend();
  }

  /** Plays or watches to the end of the client's own game: a `privateGame`, or else that of its table. */
  async attend(privateGame?: PlainGame): Promise<void> {
    const me = this.#me;
    if (!this.#console.interactive && !this.#staysForLesson) this.#cameFor = me.place.get().table;
    const own = privateGame && new PlainLoop({ ...privateGame, attendance: this.#attendanceAt(undefined) });
    // A private game's output may be going to a file, which the lesson must stay out of.
    const console: Console = privateGame
      ? { ...this.#console, write: (text) => this.#writeAside(text) }
      : this.#console;
    const stops = [
      tellOffers(this.#classroom, me, this.#console),
      me.place.subscribe(() => this.#tellPlace()),
      this.#classroom.lesson.givenRules.subscribe(() => this.#tellRules()),
    ];
    try {
      this.#tellRules();
      this.#tellPlace();
      for (let stopped: Stopped = 'out of view'; stopped === 'out of view'; ) {
        const [onShow, { table, notice }] = [shownTo(me), me.place.get()];
        const match = (table?.get().room ?? privateGame?.access)?.session.match;
        const inView = tableInView(me);
        if (!table && !own && !this.#staysForLesson) return this.#console.note(notice ?? '');
        if (inView) stopped = await this.#sitAt(inView, console);
        else if (onShow && onShow.kind !== 'table')
          stopped = await this.#follow(onShow.kind, console, match !== undefined && traitsOf(match).choices);
        else stopped = await (own?.play() ?? this.#waitInLobby());
      }
    } finally {
      for (const stop of stops) stop();
    }
  }

  #writeAside(text: string): Promise<void> {
    if (text) this.#console.note(text.replace(/\n$/, ''));
    return this.#console.write('');
  }

  #tellRules(): void {
    const given = this.#classroom.lesson.givenRules.get();
    const news = newsOfRules(this.#toldRules, given);
    if (news) this.#console.note(news);
    this.#toldRules = given;
  }

  /** Says where the client is, whenever that changes. */
  #tellPlace(): void {
    const me = this.#me;
    const table = tableInView(me);
    const wayBack = this.#wayBack();
    if (wayBack && wayBack !== this.#toldWayBack) this.#console.note(wayBack);
    this.#toldWayBack = wayBack;
    const rejoin = table?.rejoinOf(me);
    const isShown = shownTo(me) !== undefined && (!table || table !== me.place.get().table);
    const news = !table
      ? ''
      : isShown
        ? `The teacher is showing table ${table.code}. Your own game waits.`
        : rejoin
          ? `If you are cut off, get your seat back with: join ${rejoin}`
          : `You are watching table ${table.code}.`;
    if (!isShown && this.#wasShown && (table || !this.#staysForLesson))
      this.#console.note('Back to your own game.');
    if (news && news !== this.#told) this.#console.note(news);
    if (table?.get().games) {
      this.#staysForLesson = true;
      if (table === this.#cameFor) this.#cameFor = undefined;
    } else if (table && table === this.#cameFor) this.#staysForLesson = false;
    this.#told = news;
    this.#wasShown = isShown;
  }

  #attendanceAt(table: Table | undefined): Attendance {
    const me = this.#me;
    return {
      place: me.place,
      isInView: () => tableInView(me) === table && (table !== undefined || !shownTo(me)),
      commands: () => (table ? commandsAt(this.#classroom, table, me) : []),
    };
  }

  async #waitInLobby(): Promise<Stopped> {
    const place = this.#me.place.get();
    const quits = this.#console.interactive && `${shown('quit')} quits.`;
    const text = [place.notice, ...lobbyText(this.#classroom, this.#me.name), quits];
    await this.#console.write(lines(text.flatMap((line) => line || [])));
    return this.#wait({ isOver: () => this.#me.place.get() !== place });
  }

  /** Prints what the teacher shows, and takes answers to a question. */
  async #follow(
    kind: Exclude<Shown['kind'], 'table'>,
    console: Console,
    hasChoices: boolean,
  ): Promise<Stopped> {
    const [me, { lesson }] = [this.#me, this.#classroom];
    const onShow = shownTo(me);
    const { question, counts } = lesson.get();
    const textNow = (): string => lines(shownText(this.#classroom, kind));
    const text = textNow();
    const status = (): string =>
      kind === 'question' && question
        ? lines([voteStatus(question, lesson.voteOf(me), counts !== undefined)])
        : '';
    const isOver = (): boolean => shownTo(me) !== onShow || textNow() !== text;
    const isAsked = kind === 'question' && !counts;
    // Lines that a script has sent ahead are its game's moves.
    const readsPipe = isAsked && !(hasChoices && (await this.#console.hasLinesAhead()));
    const vote = (typed: string): Promise<void> => {
      const advice = digitAdvice(typed);
      if (advice) return console.write(lines([advice]));
      const number = Number(typed.normalize('NFKC'));
      const answers = question?.answers ?? [];
      const named = this.#format.isSpoken && Number.isNaN(number) ? namesMeant(typed, answers) : [];
      lesson.vote(me, named.length === 1 ? answers.indexOf(named[0]) : number - 1);
      return console.write(status());
    };
    await console.write(text + status());
    const stores = [kind === 'lab' ? lesson.lab : lesson];
    return this.#wait({ stores, isOver, readsPipe, answer: isAsked ? vote : undefined });
  }

  async #sitAt(table: Table, console: Console): Promise<Stopped> {
    const me = this.#me;
    const { room } = table.get();
    const access = table.accessFor(me);
    if (!room || !access) {
      const bot = console.interactive && table.seatsToGive(me).length > 0;
      const waiting = `Waiting for players. They can use: join ${table.code}`;
      await console.write(lines(bot ? [waiting, `${shown('bot')} gives a seat to a computer.`] : [waiting]));
      return this.#waitAt(table, () => table.get().room !== room);
    }
    const loop =
      this.#loops.get(room) ??
      new PlainLoop({
        access,
        console,
        workers: this.#workers,
        format: this.#format,
        attendance: this.#attendanceAt(table),
      });
    this.#loops.set(room, loop);
    const ofRound = gameOfRound(table);
    if (ofRound) console.note(`Table ${table.code}: ${table.plan.game.title}, ${ofRound}.`);
    // A game's lines have scrolled the code away.
    if (ofRound && this.#hasPlayed && !this.#format.isSpoken && this.#toldWayBack)
      console.note(this.#toldWayBack);
    this.#hasPlayed = true;
    // A voice has a recap of its own.
    if (!this.#format.isSpoken) for (const line of positionText(table)) console.note(line);
    const stopped = await loop.play();
    const isOwn = table === me.place.get().table;
    if (stopped !== 'over' || (isOwn && !this.#staysForLesson)) return stopped;
    // A pipe has the result for good, and nobody need wait for it to be read.
    if (!console.interactive && table.get().games && mayGoOn(table, me)) table.playAgain(me);
    const next = table.get().room === room && afterResult(table, me);
    if (next) console.note(next);
    // The teacher may go back from the end, or start again.
    const { history } = room.session;
    return this.#waitAt(table, () => table.get().room !== room || room.session.history !== history);
  }

  #waitAt(table: Table, hasChanged: () => boolean): Promise<Stopped> {
    const me = this.#me;
    const place = me.place.get();
    const { room } = table.get();
    return this.#wait({
      stores: room ? [table, room] : [table],
      isOver: () => me.place.get() !== place || tableInView(me) !== table || hasChanged(),
      answer: async (typed) => {
        const format = this.#format;
        const commands = commandsAt(this.#classroom, table, me);
        if (await obey(commands, this.#console, format.keyFor(typed, keysOf(commands)))) return;
        const answer = room && format.answer(typed, room.session.match, room.session.history.now, null);
        if (answer) await this.#console.write(answer);
      },
    });
  }

  async #wait({ stores = [], isOver, readsPipe, answer }: Wait): Promise<Stopped> {
    const console = this.#console;
    let read: Read | undefined = console.interactive
      ? console.readKey
      : readsPipe
        ? console.readLine
        : undefined;
    const matters = (): boolean => console.isGone() || isOver();
    for (;;) {
      // It throws if the client has gone.
      await console.write('');
      const typed = await readUntil([this.#me.place, ...stores], matters, read);
      if (typed === SUPERSEDED) return 'out of view';
      if (typed === undefined && !console.interactive) read = undefined;
      else if (isQuit(typed && this.#format.keyFor(typed, ['quit']))) return 'quit';
      else if (typed?.trim()) {
        try {
          await answer?.(typed);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          console.note(sentence(error.message));
        }
      }
    }
  }
}
