import type { Warn } from '../../engine/errors.ts';
import type { Turn } from '../../engine/match.ts';
import { turnsUpTo } from '../../engine/match.ts';
import { houseRulesIn } from '../../engine/options.ts';
import { isFinished } from '../../engine/record.ts';
import { type Mark, outcomeIn } from '../../room/player-stats.ts';
import type { Room } from '../../room/room.ts';
import type { Stop } from '../../room/store.ts';
import { causeOf } from '../../system/causes.ts';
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

  constructor(room: Room, folder: StatsFolder, warn: Warn) {
    this.#room = room;
    this.#folder = folder;
    this.#warn = warn;
    const { match, history } = room.session;
    // A game that is opened at its end was not played here.
    if (isFinished(room.session)) this.#ending = history.last;
    else if (match.script.length > 0 || turnsUpTo(history.last).some((turn) => turn.forced))
      this.#mark('forced');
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
    if (!isFinished(session)) return;
    this.#ending = history.last;
    const outcome = outcomeIn(session);
    if (outcome) this.#request(() => this.#folder.count(match, outcome));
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
