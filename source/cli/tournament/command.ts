import { TOURNAMENT_GAMES } from '../../commands/flags.ts';
import { optionsFor } from '../../commands/plans.ts';
import type { Flags } from '../../commands/request.ts';
import type { Warn } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { checkOptions } from '../../engine/options.ts';
import { count, printable } from '../../engine/text.ts';
import { STATUS } from '../../system/ending.ts';
import type { Lifetime } from '../../system/lifetime.ts';
import { newSeed } from '../../system/seeds.ts';
import { type Console, ownConsole } from '../../text/console.ts';
import { matchAt, withChoices } from '../../tournament/play.ts';
import { Tournament, type TournamentState } from '../../tournament/tournament.ts';
import { gamesText, isOver, troubleOf } from '../../tournament/words.ts';
import type { Host } from '../../ui/context/host.ts';
import { warnAtStart } from '../warn.ts';
import { fieldOf } from './entries.ts';
import { asCsv, asJson, asText, titleOf } from './output.ts';
import { commandToRepeat, flagsToRepeat } from './repeat.ts';
import { type Repeat, Reports } from './reports.ts';
import { localRunner } from './runner.ts';

interface TournamentRequest {
  readonly game: Game;
  readonly players: readonly string[];
  readonly flags: Flags;
}

function gamesFor({ games = TOURNAMENT_GAMES }: Flags, note: Warn): number {
  if (games % 2 === 1) note(`Each deal is played from both seats, so each pair plays ${games + 1} games.`);
  return games + (games % 2);
}

async function printStandings(progress: TournamentState, flags: Flags, console: Console): Promise<void> {
  const format = flags.json ? asJson : flags.csv ? asCsv : asText;
  await console.write(format(progress));
  if (format !== asText && !isOver(progress)) console.note(`Stopped after ${gamesText(progress)}.`);
  for (const trouble of progress.standings.map(troubleOf)) if (trouble) console.note(trouble);
}

/** With a host, it is shown on the full screen. However it ends, it prints the standings that it has. */
export async function holdTournament(
  { game, players, flags }: TournamentRequest,
  lifetime: Lifetime,
  host?: Host,
): Promise<void> {
  const console = ownConsole(flags);
  const options = await optionsFor(game, flags, withChoices(game, game.usualOptions), warnAtStart(host));
  checkOptions(game, options, 2);
  const notes: string[] = [];
  const note: Warn = (text) => {
    console.note(text);
    // The full screen is about to cover it.
    notes.push(text);
    host?.warning.set(
      notes.length > 1 ? `${notes[0]} Quit to see ${count(notes.length - 1, 'more note')}.` : text,
    );
  };
  const field = await fieldOf(players, flags, note);
  const { entries, leftOut } = field;
  const names = entries.map(({ name }) => name);
  const terms = { game: game.id, options, seed: flags.seed ?? newSeed(true) };
  const warnings = new Set<string>();

  const warn: Warn = (text) => {
    warnings.add(text);
    host?.warning.set(text);
  };
  const games = gamesFor(flags, note);
  const tournament = new Tournament(
    { terms, names, games, leftOut },
    { ...localRunner(terms, field, flags), onPlayed: (played) => reports?.add(played) },
  );
  const given = flagsToRepeat(game, options, games, flags);
  const about = { command: 'tournament', game: game.id, seed: terms.seed, flags: given, players };
  const title = titleOf(tournament.get());
  const repeat: Repeat = (deal, seated) => commandToRepeat(matchAt(terms, deal, []), seated, flags);
  const reports: Reports | undefined =
    flags.out === undefined
      ? undefined
      : await Reports.open(flags.out, about, { title, field, repeat, warn });
  let saved: Promise<string | undefined> | undefined;
  const save = (): typeof saved => (saved ??= reports?.finish(tournament.get()));

  let printed: Promise<void> | undefined;
  const conclude = async (): Promise<void> => {
    tournament.stop();
    const earlier = await save();
    if (earlier) console.note(`The earlier results are now in ${printable(earlier)}.`);
    for (const text of warnings) console.note(text);
    await printStandings(tournament.get(), flags, console);
  };
  const print = (): Promise<void> => (printed ??= conclude());

  lifetime.atEnd(print);
  if (host) {
    const { openLocally } = await import('../../terminal/local.ts');
    openLocally(host, { to: 'tournament', tournament }, lifetime);
  }
  await tournament.run();
  await save();
  if (host) return;
  // A slow reader gets all of it, which the deadline of an ending would not allow.
  await print();
  lifetime.end({ status: warnings.size > 0 ? STATUS.failure : STATUS.done });
}
