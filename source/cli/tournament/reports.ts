import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorLines } from '../../agents/program.ts';
import type { Warn } from '../../engine/errors.ts';
import { count, grouped, printable, sentence } from '../../engine/text.ts';
import { BYTE_ORDER_MARK } from '../../lab/csv-cell.ts';
import { percent } from '../../lab/formats.ts';
import { safeFileName } from '../../storage/file-names.ts';
import { ResultsFolder } from '../../storage/local/results-folder.ts';
import type { Fields } from '../../storage/versioned.ts';
import { writeAtomically } from '../../storage/write.ts';
import { causeOf } from '../../system/causes.ts';
import { lines } from '../../text/formats/format.ts';
import type { LeaderboardRow, PlayedGame } from '../../tournament/results.ts';
import type { TournamentState } from '../../tournament/tournament.ts';
import { gamesText, intervalText, isOver, meetingText, placeText } from '../../tournament/words.ts';
import { asCsv, CSV_HEADS, titleOf } from './output.ts';

const HEADING: string = 'Milepost report for';
const STANDINGS: string = 'standings.csv';
const REPORT: string = '.report.txt';

/** A name that some disk would refuse or hide is changed, and numbered so that it stays apart from the others. */
function fileNameOf(name: string, entry: number): string {
  const safe = safeFileName(name);
  return `${safe === name ? name : `${safe}.${entry + 1}`}${REPORT}`;
}

function summaryOf(standing: LeaderboardRow, progress: TournamentState): string[] {
  const { games, wins, win, forfeits, dropped } = standing;
  const { standings } = progress;
  return [
    '',
    ...(isOver(progress) ? [] : [`The tournament was stopped after ${gamesText(progress)}.`]),
    `Place ${placeText(standing)} of ${standings.length}, with ${count(wins, 'win')} in ${grouped(games)} games: ${percent(win)} (${intervalText(standing)}).`,
    forfeits === 0 ? 'It forfeited no game.' : `It forfeited ${count(forfeits, 'game')}.`,
    ...(dropped
      ? [`It was dropped, since ${dropped}. Its other games count as forfeits, and were not played.`]
      : []),
    '',
    ...standings.filter((other) => other !== standing).map((other) => `  ${meetingText(standing, other)}`),
  ];
}

/** A spreadsheet may have saved the standings with other separators, or other columns. */
function isOwn(name: string, read: () => string): boolean {
  try {
    if (name !== STANDINGS) return name.endsWith(REPORT) && read().startsWith(HEADING);
    const [text, heads] = [read(), CSV_HEADS.split(',')];
    return 2 * heads.filter((head) => new RegExp(`\\b${head}\\b`).test(text)).length > heads.length;
  } catch {
    return false;
  }
}

/** The files of `--out`. A forfeit is written when it happens, so that none has to be kept in memory. */
export class Reports {
  readonly #names: readonly string[];
  readonly #paths: readonly string[];
  readonly #folder: ResultsFolder;
  readonly #warn: Warn;

  private constructor(folder: ResultsFolder, start: TournamentState, warn: Warn) {
    this.#names = start.names;
    this.#paths = start.names.map(fileNameOf).map((name) => join(folder.draft, name));
    this.#folder = folder;
    this.#warn = warn;
    for (const [entry, name] of start.names.entries())
      this.#write(entry, [`${HEADING} ${name}`, titleOf(start)]);
  }

  /** It throws an InputError before any game. */
  static async open(path: string, start: TournamentState, about: Fields, warn: Warn): Promise<Reports> {
    const files = [STANDINGS, ...start.names.map(fileNameOf)];
    return new Reports(await ResultsFolder.open(path, { about, files, wrote: isOwn }), start, warn);
  }

  addForfeit({ pair, deal, forfeit }: PlayedGame, command: string): void {
    if (!forfeit) return;
    const { seat, cause, errors } = forfeit;
    this.#write(pair[seat], [
      '',
      `Forfeit against ${this.#names[pair[1 - seat]]}, on deal ${deal + 1}, playing ${seat === 0 ? 'first' : 'second'}`,
      `  ${sentence(cause)}`,
      ...errorLines(errors).map((line) => `  ${line}`),
      '  To repeat it:',
      `    ${command}`,
    ]);
  }

  /** It gives the folder that earlier results were moved to. */
  async finish(progress: TournamentState): Promise<string | undefined> {
    const { draft } = this.#folder;
    for (const standing of progress.standings) this.#write(standing.entry, summaryOf(standing, progress));
    try {
      await writeAtomically(join(draft, STANDINGS), BYTE_ORDER_MARK + asCsv(progress));
      return await this.#folder.publish();
    } catch (error) {
      this.#warn(`Cannot finish saving: ${causeOf(error)}. What was saved is in ${printable(draft)}.`);
      return undefined;
    }
  }

  /** A full disk must not stop the games. */
  #write(entry: number, text: readonly string[]): void {
    try {
      appendFileSync(this.#paths[entry], lines(text));
    } catch (error) {
      this.#warn(`Cannot save to ${printable(this.#paths[entry])}: ${causeOf(error)}.`);
    }
  }
}
