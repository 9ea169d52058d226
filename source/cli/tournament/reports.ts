import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorLines } from '../../agents/program.ts';
import type { Warn } from '../../engine/errors.ts';
import type { Computer } from '../../engine/players.ts';
import { count, grouped, printable, sentence } from '../../engine/text.ts';
import { BYTE_ORDER_MARK } from '../../lab/csv-cell.ts';
import { percent } from '../../lab/formats.ts';
import { copySubmission, submissionAt } from '../../programs/submission.ts';
import { safeFileName } from '../../storage/file-names.ts';
import { ResultsFolder } from '../../storage/local/results-folder.ts';
import type { Fields } from '../../storage/versioned.ts';
import { writeAtomically } from '../../storage/write.ts';
import { causeOf } from '../../system/causes.ts';
import { lines } from '../../text/formats/format.ts';
import { type Cause, Forfeits } from '../../tournament/forfeits.ts';
import type { LeaderboardRow, PlayedGame } from '../../tournament/results.ts';
import type { LeftOut, TournamentState } from '../../tournament/tournament.ts';
import {
  alikeOf,
  alikeText,
  gamesText,
  intervalText,
  isOver,
  meetingText,
  placeText,
} from '../../tournament/words.ts';
import type { Field } from './entries.ts';
import { asCsv, CSV_HEADS } from './output.ts';

const HEADING: string = 'Milepost report for';
const STANDINGS: string = 'standings.csv';
const REPORT: string = '.report.txt';
const PROGRAMS: string = 'programs';

/** A name that some disk would refuse or hide is changed, and numbered so that it stays apart from the others. */
function safeName(name: string, entry: number): string {
  const safe = safeFileName(name);
  return safe === name ? name : `${safe}.${entry + 1}`;
}

function fileNameOf(name: string, entry: number): string {
  return `${safeName(name, entry)}${REPORT}`;
}

/** Everybody who gets a report. */
function namesIn({ entries, leftOut }: Field): string[] {
  return [...entries, ...leftOut].map(({ name }) => name);
}

function whyLeftOut({ cause, errors }: LeftOut): string[] {
  const said =
    errors.length > 0 ? ["The compiler's first errors:", ...errors.map((line) => `  ${line}`)] : [];
  return ['', 'It did not play.', ...[sentence(cause), ...said].map((line) => `  ${line}`)];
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
    // Which classmates it is like is for the teacher alone.
    ...(alikeOf(progress, standing.entry)?.isStarter ? [alikeText(['It'], true)] : []),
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

/** The command that plays a deal again. */
export type Repeat = (deal: number, seated: readonly Computer[]) => string;

interface Sources {
  readonly title: string;
  readonly field: Field;
  readonly repeat: Repeat;
  readonly warn: Warn;
}

/** The files of `--out`. A report is written anew at each new cause, so that a run that is killed leaves them. */
export class Reports {
  readonly #folder: ResultsFolder;
  readonly #title: string;
  readonly #field: Field;
  readonly #repeat: Repeat;
  readonly #warn: Warn;
  readonly #forfeits: Forfeits = new Forfeits();

  private constructor(folder: ResultsFolder, { title, field, repeat, warn }: Sources) {
    this.#folder = folder;
    this.#title = title;
    this.#field = field;
    this.#repeat = repeat;
    this.#warn = warn;
    const { entries, leftOut } = field;
    for (const entry of entries.keys()) this.#write(entry);
    for (const [index, each] of leftOut.entries()) this.#write(entries.length + index, whyLeftOut(each));
  }

  /** It throws an InputError before any game. */
  static async open(path: string, about: Fields, sources: Sources): Promise<Reports> {
    const files = [STANDINGS, ...namesIn(sources.field).map(fileNameOf)];
    return new Reports(await ResultsFolder.open(path, { about, files, wrote: isOwn }), sources);
  }

  add(played: PlayedGame): void {
    if (played.forfeit && this.#forfeits.add(played, played.forfeit) === 1)
      this.#write(played.pair[played.forfeit.seat]);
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

  #write(entry: number, ending: readonly string[] = []): void {
    const name = namesIn(this.#field)[entry];
    const causes = this.#forfeits.of(entry).flatMap((cause) => this.#linesOf(cause));
    this.#save(join(this.#folder.draft, fileNameOf(name, entry)), (path) =>
      writeFileSync(path, lines([`${HEADING} ${name}`, this.#title, ...causes, ...ending])),
    );
  }

  #linesOf({ games, pair, deal, forfeit: { seat, cause, errors } }: Cause): string[] {
    const rival = this.#field.entries[pair[1 - seat]].name;
    const seated = pair.map((entry) => this.#lasting(entry));
    return [
      '',
      `${games === 1 ? 'Forfeit' : `${grouped(games)} forfeits, such as`} against ${rival}, on deal ${deal + 1}, playing ${seat === 0 ? 'first' : 'second'}`,
      `  ${sentence(cause)}`,
      ...errorLines(errors).map((line) => `  ${line}`),
      '  To repeat it:',
      `    ${this.#repeat(deal, seated)}`,
    ];
  }

  /** What was unpacked is copied to the run's own subfolder, where no later run moves or replaces it. */
  #lasting(entry: number): Computer {
    const { name, computer, isUnpacked } = this.#field.entries[entry];
    if (!isUnpacked || typeof computer === 'string') return computer;
    const copy = join(this.#folder.draft, PROGRAMS, safeName(name, entry));
    if (!existsSync(copy))
      this.#save(copy, () => {
        mkdirSync(copy, { recursive: true });
        copySubmission(submissionAt(computer.file), copy);
      });
    return { file: `${copy}/` };
  }

  /** A full disk must not stop the games. */
  #save(path: string, write: (path: string) => void): void {
    try {
      write(path);
    } catch (error) {
      this.#warn(`Cannot save to ${printable(path)}: ${causeOf(error)}.`);
    }
  }
}
