import { type Member, tableInView } from '../../classroom/member.ts';
import type { Table } from '../../classroom/table.ts';
import type { Workers } from '../../lab/jobs.ts';
import { shown } from '../../ui/keys.ts';
import { isQuit, obey } from '../plain/commands.ts';
import { type Console, lines } from '../plain/console.ts';
import type { Attendance, KeyCommand, PlainGame } from '../plain/game.ts';
import { formatFor } from '../plain/output-format.ts';
import { PlainLoop, type Stopped } from '../plain/play.ts';
import { OVERTAKEN, readUntil } from '../plain/waiting.ts';

function commandsAt(table: Table, me: Member): KeyCommand[] {
  const seat = table.seatsToGive(me).at(0);
  const silently = (task: () => void) => (): string[] => {
    task();
    return [];
  };
  const commands: (KeyCommand | false)[] = [
    seat !== undefined && { key: 'bot', run: silently(() => table.seatComputer(me, seat, 'normal')) },
    table.seatToTakeBack(me) !== undefined && { key: 'takeSeat', run: silently(() => table.takeBack(me)) },
  ];
  return commands.filter((command) => command !== false);
}

/** A client without the full screen. Like any other, it sees the table that the classroom puts in front of it. */
export class PlainClient {
  readonly #me: Member;
  readonly #console: Console;
  readonly #workers: Workers;
  /** Each game is taken up where it was left. */
  readonly #loops: WeakMap<object, PlainLoop> = new WeakMap();
  #told: string = '';
  #wasShown: boolean = false;

  constructor(me: Member, console: Console, workers: Workers) {
    this.#me = me;
    this.#console = console;
    this.#workers = workers;
  }

  /** Plays or watches to the end of the client's own game: a `privateGame`, or else that of its table. */
  async attend(privateGame?: PlainGame): Promise<void> {
    const me = this.#me;
    const own = privateGame && new PlainLoop({ ...privateGame, attendance: this.#attendanceAt(undefined) });
    // A private game's output may be going to a file, which another table must stay out of.
    const console: Console = privateGame
      ? { ...this.#console, write: (text) => this.#writeAside(text) }
      : this.#console;
    const stopTelling = me.place.subscribe(() => this.#tellPlace());
    try {
      this.#tellPlace();
      for (let stopped: Stopped = 'out of view'; stopped === 'out of view'; ) {
        const table = tableInView(me);
        if (table && (own || me.place.get().table)) stopped = await this.#sitAt(table, console);
        else if (own) stopped = await own.play();
        else return this.#console.note(me.place.get().notice ?? '');
      }
    } finally {
      stopTelling();
    }
  }

  #writeAside(text: string): Promise<void> {
    if (text) this.#console.note(text.replace(/\n$/, ''));
    return this.#console.write('');
  }

  /** Says where the client is, whenever that changes. */
  #tellPlace(): void {
    const table = tableInView(this.#me);
    const rejoin = table?.rejoinOf(this.#me);
    const isShown = table !== undefined && table !== this.#me.place.get().table;
    const news = isShown
      ? `The teacher is showing table ${table.code}. Your own game waits.`
      : rejoin
        ? `If you are cut off, get your seat back with: join ${rejoin}`
        : table
          ? `You are watching table ${table.code}.`
          : '';
    const resumes = !isShown && this.#wasShown;
    if (resumes) this.#console.note('Back to your own game.');
    if (news && news !== this.#told) this.#console.note(news);
    this.#told = news;
    this.#wasShown = isShown;
  }

  #attendanceAt(table: Table | undefined): Attendance {
    const me = this.#me;
    return {
      place: me.place,
      isInView: () => tableInView(me) === table,
      commands: () => (table ? commandsAt(table, me) : []),
    };
  }

  async #sitAt(table: Table, console: Console): Promise<Stopped> {
    const { room } = table.get();
    const access = table.accessFor(this.#me);
    if (!room || !access) {
      const bot = console.interactive && table.seatsToGive(this.#me).length > 0;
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
        format: formatFor({}),
        attendance: this.#attendanceAt(table),
      });
    this.#loops.set(room, loop);
    const stopped = await loop.play();
    if (stopped !== 'over' || table === this.#me.place.get().table) return stopped;
    // The teacher may go back from the end, or start again.
    const { history } = room.session;
    return this.#waitAt(table, () => table.get().room !== room || room.session.history !== history);
  }

  async #waitAt(table: Table, hasChanged: () => boolean): Promise<Stopped> {
    const [me, console] = [this.#me, this.#console];
    const place = me.place.get();
    const { room } = table.get();
    const stores = [me.place, table, ...(room ? [room] : [])];
    const matters = (): boolean => me.place.get() !== place || tableInView(me) !== table || hasChanged();
    for (;;) {
      // It throws if the client has gone.
      await console.write('');
      const typed = await readUntil(stores, matters, console.interactive ? console.readKey : undefined);
      if (typed === OVERTAKEN) return 'out of view';
      if (isQuit(typed)) return 'quit';
      await obey(commandsAt(table, me), console, typed ?? '');
    }
  }
}
