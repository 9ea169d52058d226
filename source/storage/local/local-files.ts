import { LARGEST_FILE_MB } from '../../commands/plans.ts';
import type { Warn } from '../../engine/errors.ts';
import { jump, nextAfter, peopleOf, traitsOf } from '../../engine/match.ts';
import type { FileOption } from '../../engine/options.ts';
import { cleanName, type Player } from '../../engine/players.ts';
import { isFinished, type Saved, writeRecord } from '../../engine/record.ts';
import { fieldsIn } from '../../engine/record-json.ts';
import { openSession, type Session } from '../../engine/session.ts';
import { printable } from '../../engine/text.ts';
import { gameNamed } from '../../games/index.ts';
import { type DailyRecord, dailyDateOf } from '../../room/daily.ts';
import type { Files, Past, SavedGame, Saver } from '../../room/files.ts';
import { ownSideOf, progressIn } from '../../room/player-stats.ts';
import type { Room } from '../../room/room.ts';
import { readText } from '../../system/files.ts';
import { today } from '../dates.ts';
import { type FolderEntry, MINUTE, stampOf } from '../entries.ts';
import { checkWritable, LARGEST_RECORD_MB, writeAtomically } from '../write.ts';
import { Autosaver, type SaveTargets } from './autosaver.ts';
import { NamedFile } from './named-file.ts';
import { openRecord, RecordFile } from './record-file.ts';
import { GAMES_LISTED, type GameStatus, SaveFolder } from './save-folder.ts';
import { Scorekeeper } from './scorekeeper.ts';
import { StatsFolder } from './stats-folder.ts';

/** A score takes playing the game again, which for more turns than this would hold up the menu. */
const MOST_TURNS_PLAYED: number = 5000;

type Details = Pick<SavedGame, 'standing' | 'winners' | 'marks' | 'progress'>;

async function detailsOf(fields: Record<string, unknown>, stats: StatsFolder): Promise<Details> {
  if (Object(fields.turns).length > MOST_TURNS_PLAYED) return {};
  const { readRecordFields } = await import('../../engine/record-reader.ts');
  const game = gameNamed(String(fields.game));
  const { match, history } = await readRecordFields(fields, [game]);
  const end = nextAfter(match, history.last);
  const { state } = end.kind === 'result' ? history.last : history.now;
  const sides = game.sides(match.players.length);
  const winners = end.kind === 'result' ? end.winners : [];
  return {
    standing: game.standing?.(game.rules.view(state, null)),
    winners: match.players.flatMap(({ name }, seat) => (winners.includes(seat % sides) ? [name] : [])),
    marks: stats.marksOf(match),
    progress: end.kind === 'result' || stats.hasResult(match) ? undefined : progressIn({ match, history }),
  };
}

/** What a menu says of a saved game. What is wrong with a record is told when it is opened. */
async function summaryOf({ path, changed }: FolderEntry, stats: StatsFolder): Promise<SavedGame> {
  const minutesAgo = (Date.now() - changed) / MINUTE;
  try {
    const fields = fieldsIn(readText(path, LARGEST_RECORD_MB)) ?? {};
    const { game, players, cursor } = fields as { game: string; players: Player[]; cursor: number };
    const { title, seatCounts } = gameNamed(game);
    const names = players.slice(0, Math.max(...seatCounts)).map(({ name }) => cleanName(name));
    const details = await detailsOf(fields, stats).catch(() => ({}));
    return { path, minutesAgo, title, names, turn: Number(cursor), ...details };
  } catch {
    return { path, minutesAgo, title: 'Damaged game', names: [], turn: 0 };
  }
}

const NO_TARGETS: SaveTargets = { copies: [], stale: [] };

/** The files of the person at this machine's own keyboard. */
export class LocalFiles implements Files {
  readonly #saveFolder: SaveFolder;
  readonly #stats: StatsFolder;
  readonly #warn: Warn;
  /** Whether turns wait for a key. If not, only a game with a person's choices in it is worth saving. */
  readonly #pauses: boolean;
  /** The options' files saved in this run, which may be saved over. Any other may hold somebody's work. */
  readonly #optionFiles: Map<string, string> = new Map();
  #saver?: Autosaver;
  #scorekeeper?: Scorekeeper;
  #closing: Promise<unknown> = Promise.resolve();
  /** The files that the next game to be kept belongs to. */
  #next: SaveTargets = NO_TARGETS;

  constructor(stateFolder: string, pauses: boolean, warn: Warn) {
    this.#saveFolder = new SaveFolder(stateFolder);
    this.#stats = new StatsFolder(stateFolder);
    this.#pauses = pauses;
    this.#warn = warn;
  }

  /** Keeps the next game in this file too. It throws an InputError if that would destroy something. */
  saveNextTo(path: string, stamp?: string): void {
    this.#next = { ...this.#next, copies: [this.#named(path, stamp)] };
  }

  #named(path: string, stamp?: string): NamedFile {
    return new NamedFile(path, this.#saveFolder, this.#warn, stamp);
  }

  latest(status: GameStatus): string | undefined {
    return this.#saveFolder.latest(status);
  }

  unfinished(): Promise<SavedGame[]> {
    return this.#list('unfinished');
  }

  async past(): Promise<Past> {
    const games = await this.#list('finished');
    const unfinished = await this.#list('unfinished');
    const left = unfinished.flatMap(({ progress, marks = [] }) => (progress ? { ...progress, marks } : []));
    return {
      games,
      left,
      stats: this.#stats.read(this.#warn),
      streak: this.#stats.dailies.streakOn(today()),
    };
  }

  async dailyRecord(date: string): Promise<DailyRecord> {
    await this.flush();
    return this.#stats.dailies.read(date, this.#warn);
  }

  /** The first try at a day's game, if it was left unfinished. */
  async resumeDaily(date: string): Promise<Session | undefined> {
    if (!this.#stats.dailies.isUnderWay(date)) return undefined;
    for (const { path } of this.#saveFolder.list('unfinished').slice(0, GAMES_LISTED)) {
      const saved = await openRecord(path).catch(() => undefined);
      if (saved && dailyDateOf(saved.match) === date) return this.resume(path);
    }
    return undefined;
  }

  async #list(status: GameStatus): Promise<SavedGame[]> {
    await this.flush();
    const games: SavedGame[] = [];
    for (const entry of this.#saveFolder.list(status).slice(0, GAMES_LISTED))
      games.push(await summaryOf(entry, this.#stats));
    return games;
  }

  async replay(path: string): Promise<Session> {
    const { match, history } = await openRecord(path);
    return openSession(match, jump(history, 0), true);
  }

  partingNote(): string | undefined {
    return this.#saver?.partingNote();
  }

  /** Opens a game, to be saved from now on where it came from, unless another file was named. */
  async resume(path: string): Promise<Session> {
    const stamp = stampOf(path);
    const saved = await openRecord(path);
    if (this.#saveFolder.holds(path)) this.#next = { ...this.#next, resumed: new RecordFile(path) };
    else if (!isFinished(saved)) this.#resumeNamed(path, saved, stamp);
    return openSession(saved.match, saved.history);
  }

  #resumeNamed(path: string, saved: Saved, stamp?: string): void {
    const stale = this.#saveFolder.copiesOf(writeRecord(saved)).map((copy) => new RecordFile(copy.path));
    this.#next = { ...this.#next, stale };
    try {
      if (this.#next.copies.length === 0) this.saveNextTo(path, stamp);
    } catch {
      // A pipe or a read-only file is left as it is, and the save folder keeps the game.
    }
  }

  remove(path: string): Promise<void> {
    return new RecordFile(path).remove();
  }

  keep(room: Room, isCopy: boolean = false): Saver {
    const { match, replay } = room.session;
    if (isCopy) this.#next = NO_TARGETS;
    const autosaved = this.#next.resumed || this.#next.stale.length > 0;
    const waits = this.#pauses || (traitsOf(match).choices && peopleOf(match).length > 0) || autosaved;
    const saveFolder = waits && !replay && !isCopy ? this.#saveFolder : undefined;
    const counts = saveFolder && ownSideOf(match) !== undefined;
    this.#closing = this.close();
    this.#scorekeeper = counts ? new Scorekeeper(room, this.#stats, this.#warn) : undefined;
    this.#saver = new Autosaver(room, { ...this.#next, saveFolder }, (path) => this.#named(path), this.#warn);
    this.#next = NO_TARGETS;
    return this.#saver;
  }

  async readOption(path: string, option: FileOption, options: unknown): Promise<unknown> {
    return option.read(readText(path, LARGEST_FILE_MB), printable(path), options, this.#warn);
  }

  async saveOption(path: string, option: FileOption, options: unknown): Promise<void> {
    const text = option.write(options);
    checkWritable(
      path,
      `a ${option.name} that you have just saved`,
      (found) => found === this.#optionFiles.get(path),
    );
    await writeAtomically(path, text);
    this.#optionFiles.set(path, text);
  }

  /** Saves the game as it stands, and no later turn, so that the process never ends in the middle of a write. */
  async close(): Promise<void> {
    await Promise.all([this.#closing, this.#saver?.close(), this.#scorekeeper?.close()]);
  }

  async flush(): Promise<void> {
    await Promise.all([this.#closing, this.#saver?.flush(), this.#scorekeeper?.flush()]);
  }
}
