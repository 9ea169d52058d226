import * as z from 'zod';
import { MAX_SEED } from './chance.ts';
import { InputError, locate } from './errors.ts';
import { type Game, isRefusal, LEVELS } from './game.ts';
import {
  endingAt,
  jump,
  type Match,
  nextAfter,
  opening,
  outcomeOf,
  setupOf,
  type Turn,
  takeTurn,
} from './match.ts';
import { checkOptions, readOptions } from './options.ts';
import { checkSeats, cleanName, isTooLong, type Player } from './players.ts';
import { checkOf, entryOf, FORMAT, isFinished, type Saved, type TurnEntry, VERSION } from './record.ts';
import { fieldsIn, isWithinBounds } from './record-json.ts';
import { fenceFault, quote } from './text.ts';

/** More than any game seats, and all the lines that fit in a script file. */
const MOST_PLAYERS: number = 100;
const LONGEST_SCRIPT: number = 2 ** 19;

const name: z.ZodType<string> = z.string().refine((text) => !isTooLong(text) && text === cleanName(text));

const playerSchema: z.ZodType<Player> = z.object({
  name,
  bot: z.enum(LEVELS).optional(),
  program: z.literal(true).optional(),
  typed: name.optional(),
});

function isEntry(value: unknown): boolean {
  if (Array.isArray(value)) return value.every((step) => typeof step === 'string');
  return typeof Object(value).forced === 'string' && Object.keys(Object(value)).length === 1;
}

/** Zod would list every fault of a long list, and run out of memory. This stops at the first. */
function listOf<Item>(isItem: (value: unknown) => boolean, least: number, most: number): z.ZodType<Item[]> {
  return z.custom<Item[]>(
    (list) => Array.isArray(list) && list.length >= least && list.length <= most && list.every(isItem),
  );
}

const isPlayer = (value: unknown): boolean => playerSchema.safeParse(value).success;

const schema = z.object({
  game: z.string(),
  players: listOf(isPlayer, 1, MOST_PLAYERS).pipe(z.array(playerSchema)),
  first: z.int().min(0),
  seed: z.int().min(0).max(MAX_SEED),
  options: z.unknown(),
  script: listOf<string>((line) => typeof line === 'string', 0, LONGEST_SCRIPT),
  finished: z.boolean(),
  cursor: z.int().min(0),
  check: z.string(),
  turns: listOf<TurnEntry>(isEntry, 1, Infinity),
});

function parseJson(text: string): Record<string, unknown> {
  if (text.trim() === '') throw new InputError('the file is empty');
  const fields = fieldsIn(text);
  if (fields) return fields;
  if (!text.includes(`"${FORMAT}"`)) throw new InputError('it is not a Milepost record');
  if (!isWithinBounds(text)) throw new InputError('the record is damaged: it holds more than any game does');
  throw new InputError(fenceFault(text) ?? 'the record is cut short or damaged');
}

function checkVersion({ format, version }: Record<string, unknown>): void {
  if (format !== FORMAT) throw new InputError('it is not a Milepost record');
  if (typeof version === 'number' && version > VERSION) {
    throw new InputError(`a newer Milepost saved it (format version ${version}). Update Milepost to open it`);
  }
  if (!Number.isInteger(version) || Number(version) < 1)
    throw new InputError('the record is damaged: "version" is wrong');
}

async function matchOf(data: z.infer<typeof schema>, games: readonly Game[]): Promise<Match> {
  const game = games.find(({ id }) => id === data.game);
  if (!game) throw new InputError(`it holds a game that this Milepost does not know, ${quote(data.game)}`);
  checkSeats(game, data.players.length);
  if (data.first >= data.players.length) throw new InputError('the record is damaged: "first" is not a seat');
  const { players, first, seed } = data;
  try {
    const match = { game, players, first, seed, options: await readOptions(game, data.options) };
    checkOptions(game, match.options, players.length);
    const read = game.notation.outcomeReader(setupOf(match));
    return { ...match, script: data.script.map((line) => read(line)) };
  } catch (error) {
    throw locate('the record is damaged', error);
  }
}

/** The turn that follows if the entry's first step is one that could happen. */
function replay(
  match: Match,
  previous: Turn,
  entry: TurnEntry,
  readForced: (text: string) => unknown,
): Turn | undefined {
  const next = nextAfter(match, previous);
  const forced = 'forced' in entry;
  let step: unknown;
  if (next.kind === 'chance') step = forced ? readForced(entry.forced) : outcomeOf(match, next);
  if (next.kind === 'choice' && !forced)
    step = next.moves.find((move) => match.game.notation.write(move) === entry[0]);
  const turn = step === undefined ? undefined : takeTurn(match, previous, step, forced);
  return turn && !isRefusal(turn) ? turn : undefined;
}

function replayAll(match: Match, entries: readonly TurnEntry[]): Turn {
  const readForced = match.game.notation.outcomeReader(setupOf(match));
  return entries.reduce<Turn>((previous, entry, number) => {
    const turn = number === 0 ? previous : replay(match, previous, entry, readForced);
    if (turn && JSON.stringify(entryOf(match, turn)) === JSON.stringify(entry)) return turn;
    throw new InputError(
      `the record has been changed: turn ${number} does not follow from the rules and the seed`,
    );
  }, opening(match));
}

function isChecked(head: object, lines: readonly string[], check: unknown): boolean {
  try {
    return check === checkOf(head, lines);
  } catch {
    // It is nested too deeply to be written out, as no record is.
    return false;
  }
}

/** Opens a record by playing it again. It throws an InputError that says what is wrong. */
export async function readRecord(text: string, games: readonly Game[]): Promise<Saved> {
  return readRecordFields(parseJson(text), games);
}

/** The same, for a record that has been parsed as part of another file. */
export async function readRecordFields(raw: Record<string, unknown>, games: readonly Game[]): Promise<Saved> {
  checkVersion(raw);
  const { data, error } = schema.safeParse(raw);
  if (!data)
    throw new InputError(`the record is damaged: "${error.issues[0].path.join('.')}" is missing or wrong`);
  const match = await matchOf(data, games);
  const saved = { match, history: jump(endingAt(replayAll(match, data.turns)), data.cursor) };
  const lines = data.turns.map((entry) => JSON.stringify(entry));
  const { check, turns: _, ...head } = raw;
  if (!isChecked(head, lines, check) || data.finished !== isFinished(saved)) {
    throw new InputError('the record has been changed since it was saved: its check does not match');
  }
  return saved;
}
