import type { Warn } from '../../engine/errors.ts';
import type { Turn } from '../../engine/match.ts';
import { turnsUpTo } from '../../engine/match.ts';
import { houseRulesIn } from '../../engine/options.ts';
import { isFinished } from '../../engine/record.ts';
import { dailyDateOf, endOfTry } from '../../room/daily.ts';
import { type Mark, outcomeIn } from '../../room/player-stats.ts';
import type { Room } from '../../room/room.ts';
import type { Stop } from '../../room/store.ts';
import { causeOf } from '../../system/causes.ts';
import { today } from '../dates.ts';
import { afterDrawing, WriteQueue } from '../write-queue.ts';
import type { StatsFolder } from './stats-folder.ts';

/** Follows one game for the player's record: the help that was taken, and how it ended. */
export class Scorekeeper {
  readonly #room: Room;
  readonly #folder: StatsFolder;
  readonly #warn: Warn;
  readonly #queue: WriteQueue = new WriteQueue(() => this.#write(), afterDrawing);
  readonly #unsubscribe: Stop;
  readonly #marks: Set<Mark> = new Set();
  /** The writes that are due, in order. One that fails stays, for another try at the end. */
  readonly #due: (() => Promise<void>)[] = [];
  /** The latest ending that needs no counting. */
  #ending?: Turn;
  #warned: boolean = false;
  /** A day's game that runs past midnight still keeps the streak. */
  readonly #openedOn: string = today();
  #hasBegun: boolean = false;

  constructor(room: Room, folder: StatsFolder, warn: Warn) {
    this.#room = room;
    this.#folder = folder;
    this.#warn = warn;
    const { match, history } = room.session;
    // A game that is opened at its end was not played here.
    if (isFinished(room.session)) this.#ending = history.last;
    else if (match.script.length > 0 || turnsUpTo(history.last).some((turn) => turn.forced))
      this.#mark('forced');
    const date = dailyDateOf(match);
    // To deal a day's game afresh, having seen some of it, is to go back.
    if (date && history.last.number === 0 && folder.dailies.isUnderWay(date)) this.#mark('back');
    this.#unsubscribe = room.subscribe(() => this.#follow());
    this.#follow();
  }

  flush(): Promise<void> {
    return this.#queue.flush();
  }

  close(): Promise<void> {
    this.#unsubscribe();
    if (this.#due.length > 0) this.#queue.request();
    return this.flush();
  }

  #follow(): void {
    const { session, hinted } = this.#room;
    const { match, history } = session;
    // Looking back through a game that is over is no help, unless it is then played another way.
    if (history.last === this.#ending) return;
    if (history.ahead || this.#ending) this.#mark('back');
    if (history.now.forced) this.#mark('forced');
    if (hinted) this.#mark('hint');
    if (houseRulesIn(match.game, match.options).length > 0) this.#mark('house');
    this.#followDaily();
    if (!isFinished(session)) return;
    this.#ending = history.last;
    const outcome = outcomeIn(session);
    if (outcome) this.#request(() => this.#folder.count(match, outcome));
  }

  #followDaily(): void {
    const { match, history } = this.#room.session;
    const date = dailyDateOf(match);
    if (!date || history.last.number === 0) return;
    const { dailies } = this.#folder;
    if (!this.#hasBegun) this.#request(() => dailies.begin(date));
    this.#hasBegun = true;
    const end = endOfTry(match, history.last);
    if (!end) return;
    this.#request(() => {
      // Everybody has the same rules, so they are no help here.
      const marks = this.#folder.marksOf(match).filter((mark) => mark !== 'house');
      return dailies.count(date, { ...end, marks }, [this.#openedOn, today()].includes(date));
    });
  }

  #mark(mark: Mark): void {
    if (this.#marks.has(mark)) return;
    this.#marks.add(mark);
    this.#request(() => this.#folder.mark(this.#room.session.match, mark));
  }

  #request(write: () => Promise<void>): void {
    this.#due.push(write);
    this.#queue.request();
  }

  async #write(): Promise<void> {
    try {
      for (; this.#due.length > 0; this.#due.shift()) await this.#due[0]();
    } catch (error) {
      if (!this.#warned) this.#warn(`This game cannot be added to your record: ${causeOf(error)}.`);
      this.#warned = true;
    }
  }
}
