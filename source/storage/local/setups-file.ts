import { existsSync, statSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import type { Warn } from '../../engine/errors.ts';
import { type Game, LEVELS, type Level } from '../../engine/game.ts';
import { range } from '../../engine/lists.ts';
import { type GameOption, optionIn, withOption } from '../../engine/options.ts';
import { cleanName, computer, isTooLong, type Player } from '../../engine/players.ts';
import type { Plan } from '../../room/plan.ts';
import { causeOf } from '../../system/causes.ts';
import { checkOrdinary } from '../replace.ts';
import { type Fault, type Fields, isFields, readVersioned, writeVersioned } from '../versioned.ts';
import { writeOwn } from '../write.ts';
import { WriteQueue } from '../write-queue.ts';

const VERSION: number = 1;

interface StoredSetup {
  readonly players: readonly ({ readonly name: string } | { readonly bot: Level })[];
  /** The names of those that are on. */
  readonly switches: readonly string[];
}

interface Content {
  readonly name: string;
  readonly games: Readonly<Record<string, StoredSetup | undefined>>;
}

const NOTHING: Content = { name: '', games: {} };

const FAULTS: Readonly<Record<Fault, string>> = {
  damaged: 'Your last set-ups are damaged, so the usual ones fill in',
  newer: 'A newer Milepost saved your last set-ups, so they are left alone',
};

function isName(value: unknown): boolean {
  return typeof value === 'string' && !isTooLong(value) && value === cleanName(value);
}

function isPlayer(value: unknown): boolean {
  return isFields(value) && ('bot' in value ? LEVELS.some((each) => each === value.bot) : isName(value.name));
}

function isSetup(value: unknown): boolean {
  const { players, switches } = isFields(value) ? value : ({} as Fields);
  return Array.isArray(players) && players.every(isPlayer) && Array.isArray(switches);
}

function isContent(fields: object): fields is Content {
  const { name, games } = fields as Fields;
  return isName(name) && isFields(games) && Object.values(games).every(isSetup);
}

/** Other options are house rules or files, which must be asked for each time. */
function switchesOf(game: Game): GameOption[] {
  return game.options.filter((option) => option.kind === 'switch');
}

/** Against `normal` computers, so that it can start at once. */
function firstPlan(game: Game, name: string): Plan {
  const { usualOptions: options, usualSeats: seats } = game;
  const players: Player[] = range(seats).map((seat) => (seat === 0 ? { name } : computer('normal', seat)));
  return { game, options, seats, players };
}

function planIn({ name, games }: Content, game: Game): Plan {
  const setup = games[game.id];
  if (!setup || !game.seatCounts.includes(setup.players.length)) return firstPlan(game, name);
  const options = switchesOf(game).reduce(
    (all, option) => withOption(all, option, setup.switches.includes(option.name)),
    game.usualOptions,
  );
  const mine = setup.players.findIndex((player) => !('bot' in player));
  const players = setup.players.map((player, seat) =>
    'bot' in player ? computer(player.bot, seat) : { name: player.name || (seat === mine ? name : '') },
  );
  return { game, options, seats: players.length, players };
}

function withPlan({ name, games }: Content, { game, options, players }: Plan): Content {
  const setup: StoredSetup = {
    players: players.map((player) => (player.bot ? { bot: player.bot } : { name: player.name })),
    switches: switchesOf(game).flatMap((option) => (optionIn(options, option) ? [option.name] : [])),
  };
  return { name: players.find(({ bot }) => !bot)?.name || name, games: { ...games, [game.id]: setup } };
}

/** The player's name, and the last set-up of each game. It is read afresh each time, for another Milepost's sake. */
export class SetupsFile {
  readonly #path: string;
  readonly #warn: Warn;
  #warned: boolean = false;
  readonly #queue: WriteQueue = new WriteQueue(() =>
    this.#write().catch((error) => this.#warnOnce(`This set-up cannot be remembered: ${causeOf(error)}.`)),
  );
  /** The set-ups that are not on disk, or not yet. */
  readonly #unsaved: Set<Plan> = new Set();

  constructor(folder: string, warn: Warn) {
    this.#path = join(folder, 'setups.json');
    this.#warn = warn;
  }

  planFor(game: Game): Plan {
    return planIn(this.#withUnsaved(this.#read()), game);
  }

  remember(plan: Plan): void {
    this.#unsaved.add(plan);
    this.#queue.request();
  }

  flush(): Promise<void> {
    return this.#queue.flush();
  }

  #read(): Content | Fault {
    const found = existsSync(this.#path) ? readVersioned(this.#path, VERSION, isContent) : NOTHING;
    if (typeof found === 'string') this.#warnOnce(`${FAULTS[found]}: ${this.#path}`);
    return found;
  }

  #withUnsaved(found: Content | Fault): Content {
    return [...this.#unsaved].reduce(withPlan, typeof found === 'string' ? NOTHING : found);
  }

  async #write(): Promise<void> {
    const found = this.#read();
    if (found === 'newer') return;
    if (found === 'damaged') await this.#setAside();
    const plans = [...this.#unsaved];
    await writeOwn(this.#path, writeVersioned(VERSION, this.#withUnsaved(found)));
    for (const plan of plans) this.#unsaved.delete(plan);
  }

  async #setAside(): Promise<void> {
    checkOrdinary(statSync(this.#path));
    let aside = `${this.#path}.damaged`;
    for (let number = 2; existsSync(aside); number++) aside = `${this.#path}.damaged-${number}`;
    await rename(this.#path, aside);
  }

  #warnOnce(warning: string): void {
    if (!this.#warned) this.#warn(warning);
    this.#warned = true;
  }
}
