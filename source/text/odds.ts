import type { Flags } from '../commands/request.ts';
import { asCsv, asJson, asText, forfeitLines } from '../lab/formats.ts';
import { reportOf } from '../lab/report.ts';
import { runExperiment } from '../lab/run.ts';
import type { Study } from '../lab/simulate.ts';
import { emptyTally } from '../lab/tally.ts';
import type { Workers } from '../lab/workers.ts';
import { checkOddsShown } from '../room/access.ts';
import type { Watchable } from '../room/store.ts';
import type { Console } from './console.ts';
import type { Voice } from './output-format.ts';

export async function printOdds(
  { experiment, games }: Study,
  flags: Flags,
  console: Console,
  workers: Workers,
  oddsHidden: Watchable<boolean>,
  voice?: Voice,
): Promise<void> {
  let tally = emptyTally();
  checkOddsShown(oddsHidden);
  for await (tally of runExperiment(experiment, games, workers)) {
    // Writing nothing still finds out when a client has left.
    await console.write('');
    checkOddsShown(oddsHidden);
  }
  const report = reportOf(experiment, tally);
  await console.write(
    flags.json ? asJson(report) : flags.csv ? asCsv(report) : (voice?.report ?? asText)(report),
  );
  for (const line of forfeitLines(report)) console.note(line);
}
