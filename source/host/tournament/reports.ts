import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorLines } from '../../agents/program.ts';
import { InputError, messageOf, type Warn } from '../../engine/errors.ts';
import { count, grouped, printable, sentence } from '../../engine/text.ts';
import { percent } from '../../lab/formats.ts';
import type { LeaderboardRow, PlayedGame } from '../../lab/tournament/results.ts';
import type { TournamentState } from '../../lab/tournament/tournament.ts';
import { gamesText, intervalText, isOver, meetingText, placeText } from '../../lab/tournament/words.ts';
import { causeOf } from '../causes.ts';
import { lines } from '../plain/console.ts';
import { checkWritable, writeAtomically } from '../storage/write.ts';
import { asCsv, CSV_HEADS, titleOf } from './output.ts';

const HEADING: string = 'Milepost report for';
/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK: string = '\ufeff';
/** It leaves room for the number and the ending within a file name's 255. */
const LONGEST_NAME_BYTES: number = 200;

/** A name that some disk would refuse or hide is changed, and numbered so that it stays apart from the others. */
function fileNameOf(name: string, entry: number): string {
  const start = Buffer.from(name).subarray(0, LONGEST_NAME_BYTES).toString();
  const safe = start.replace(/^[.-]|[<>:"/\\|?*\ufffd]/g, '_');
  return `${safe === name ? name : `${safe}.${entry + 1}`}.report.txt`;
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

/** The folder of `--out`. A forfeit is written when it happens, so that none has to be kept in memory. */
export class Reports {
  readonly #names: readonly string[];
  readonly #paths: readonly string[];
  readonly #standings: string;
  readonly #warn: Warn;

  /** It throws an InputError before any game, and replaces only what an earlier tournament wrote. */
  constructor(folder: string, start: TournamentState, warn: Warn) {
    this.#names = start.names;
    this.#paths = start.names.map((name, entry) => join(folder, fileNameOf(name, entry)));
    this.#standings = join(folder, 'standings.csv');
    this.#warn = warn;
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw new InputError(`cannot make the folder ${printable(folder)}: ${causeOf(error)}.`);
    }
    checkWritable(this.#standings, "a tournament's standings", (text) => text.startsWith(CSV_HEADS));
    for (const path of this.#paths) checkWritable(path, 'a report', (text) => text.startsWith(HEADING));
    for (const [entry, name] of start.names.entries())
      this.#write(entry, [`${HEADING} ${name}`, titleOf(start)], writeFileSync);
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

  async finish(progress: TournamentState): Promise<void> {
    for (const standing of progress.standings) this.#write(standing.entry, summaryOf(standing, progress));
    await writeAtomically(this.#standings, BYTE_ORDER_MARK + asCsv(progress)).catch((error) =>
      this.#warn(sentence(messageOf(error))),
    );
  }

  /** A full disk must not stop the games. */
  #write(entry: number, text: readonly string[], write: typeof appendFileSync = appendFileSync): void {
    try {
      write(this.#paths[entry], lines(text));
    } catch (error) {
      this.#warn(`Cannot save to ${printable(this.#paths[entry])}: ${causeOf(error)}.`);
    }
  }
}
