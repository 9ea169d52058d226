import * as z from 'zod';
import { InputError, messageOf } from '../../../engine/errors.ts';
import { cleanName, isTooLong, LONGEST_NAME } from '../../../engine/players.ts';
import { alternatives, fold, grouped, listed, nameFinder, quote } from '../../../engine/text.ts';
import { GEARS } from '../car.ts';
import { BUILT_IN_CARDS } from '../cards.ts';
import { cardsOf, type Deck, type RaceOptions, USUAL_DECK } from '../course.ts';
import { whyEndless } from './finish.ts';

const MOST_KINDS: number = 200;
const LARGEST: number = 1_000_000;

/** A mistake in a deck, with the keys that lead to it. */
export class DeckError extends InputError {
  readonly path: readonly PropertyKey[];

  constructor(path: readonly PropertyKey[], message: string) {
    super(message);
    this.path = path;
  }
}

function number(
  low: number,
  rule: string = `must be a number from ${grouped(low)} to ${grouped(LARGEST)}`,
): z.ZodNumber {
  return z.number(rule).min(low, rule).max(LARGEST, rule);
}

function word<Word extends string>(what: string, words: readonly Word[]): z.ZodType<Word> {
  const find = nameFinder(what, words);
  return z.string(`must be ${alternatives(words)}`).transform((text, context) => {
    try {
      return find(text);
    } catch (error) {
      context.addIssue({ code: 'custom', message: messageOf(error) });
      return z.NEVER;
    }
  });
}

function numberOr<Word extends string>(low: number, keyword: Word): z.ZodType<number | Word> {
  const rule = `must be "${keyword}" or a number from ${low} to ${grouped(LARGEST)}`;
  const spelt = (raw: unknown): unknown => (typeof raw === 'string' ? fold(raw) : raw);
  return z.preprocess(spelt, z.union([number(low, rule), z.literal(keyword)], rule));
}

/** What is wrong with a key that is right somewhere else. */
function misplaced(key: string, allowed: readonly string[]): string | undefined {
  const isAmong = (names: readonly string[]): boolean => names.some((name) => fold(name) === fold(key));
  if (isAmong(allowed)) return undefined;
  const homes = Object.keys(PLACES).filter((place) => isAmong(Object.keys(PLACES[place])));
  if (homes.length === 0) return undefined;
  return `${quote(key)} belongs ${listed(homes, 'or')}. What is allowed here is ${alternatives(allowed)}.`;
}

/** A TOML table whose keys may be written in any letter case and spacing. */
function table<Shape extends z.ZodRawShape>(
  what: string,
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const find = nameFinder(what, Object.keys(shape));
  const respell = (raw: unknown, context: z.RefinementCtx): unknown => {
    // TOML's dates are objects too, but no tables.
    if (raw instanceof Date) return null;
    if (typeof raw !== 'object' || raw === null || Array.isArray(raw)) return raw;
    const known: Record<string, unknown> = {};
    for (const [key, value] of Object.entries(raw)) {
      try {
        const fault = misplaced(key, Object.keys(shape));
        if (fault) throw new InputError(fault);
        if (find(key) in known) throw new InputError(`${quote(key)} is given twice. Remove one.`);
        known[find(key)] = value;
      } catch (error) {
        context.addIssue({ code: 'custom', message: messageOf(error), path: [key] });
        break;
      }
    }
    return known;
  };
  return z.preprocess(
    respell,
    z.object(shape, `must be a table, which holds ${alternatives(Object.keys(shape))}`),
  );
}

const WHOLE: string = `must be a whole number from 0 to ${grouped(LARGEST)}`;
const whole: z.ZodNumber = number(0, WHOLE).int(WHOLE);
const positive: z.ZodNumber = number(0.01);
const change: z.ZodOptional<z.ZodNumber> = number(-LARGEST).optional();

const cardName: z.ZodType<string> = z
  .string('must be text in quotation marks')
  .transform((name) => cleanName(name.replace(/\s+/g, ' ')))
  .refine((name) => name !== '', 'must not be empty')
  .refine((name) => !isTooLong(name), `must have at most ${LONGEST_NAME} characters`)
  .refine(
    (name) => !/^\d*$|#/.test(fold(name)),
    'must be more than a number and have no #, so that a script can use it',
  );

const CAR = {
  mpg: positive.default(USUAL_DECK.car.mpg),
  tank: positive.default(USUAL_DECK.car.tank),
  start_gas: number(0).optional(),
};
const RACE = {
  goal: number(1).default(USUAL_DECK.race.goal),
  stop_at_start_line: z.boolean('must be true or false').default(USUAL_DECK.race.stop_at_start_line),
};
const WEIGHTS = Object.fromEntries(BUILT_IN_CARDS.map(({ name }) => [name, whole.exactOptional()]));
const SET = {
  gear: word('gear', GEARS).optional(),
  gas: numberOr(0, 'full').optional(),
  mpg: numberOr(0.01, 'normal').optional(),
};
const ADD = { gas: change, miles: change, mpg: change, tank: change };
const CARD = {
  name: cardName.optional(),
  weight: whole.default(1),
  target: word('target', ['self', 'opponent']).default('self'),
  set: table('key', SET).optional(),
  add: table('key', ADD).optional(),
  drive: positive.optional(),
  points: number(-LARGEST).int('must be a whole number').optional(),
};

const PLACES: Readonly<Record<string, z.ZodRawShape>> = {
  'under [car]': CAR,
  'under [race]': RACE,
  'under [weights]': WEIGHTS,
  'under [[card]]': CARD,
  "in a card's set = { }": SET,
  "in a card's add = { }": ADD,
};

const TOO_MANY: string = `a deck has at most ${MOST_KINDS} kinds of card. Remove some.`;

const deckSchema: z.ZodType<Deck> = table('table', {
  car: table('key', CAR).default(USUAL_DECK.car),
  race: table('key', RACE).default(USUAL_DECK.race),
  weights: table('card', WEIGHTS).default({}),
  card: z
    .array(z.unknown(), 'must be written [[card]], with double brackets')
    .max(MOST_KINDS, TOO_MANY)
    .pipe(z.array(table('key', CARD)))
    .transform((cards) =>
      cards.map(({ name, ...rest }, index) => ({ name: name ?? `card ${index + 1}`, ...rest })),
    )
    .default([]),
}) as z.ZodType<Deck>;

function checkWhole(options: RaceOptions): void {
  const { car, card } = options.deck;
  const overfull = `start_gas is more than the tank holds. Use at most ${car.tank}.`;
  if ((car.start_gas ?? 0) > car.tank) throw new DeckError(['car', 'start_gas'], overfull);
  const taken = BUILT_IN_CARDS.map(({ name }) => fold(name));
  card.forEach(({ name }, index) => {
    const advice = 'Choose another name, or change a built-in card under [weights].';
    if (taken.includes(fold(name)))
      throw new DeckError(['card', index, 'name'], `there is already a card ${quote(name)}. ${advice}`);
    taken.push(fold(name));
  });
  if (cardsOf(options).filter(({ weight }) => weight > 0).length > MOST_KINDS) {
    throw new DeckError(['card', card.length - 1], TOO_MANY);
  }
  const endless = whyEndless(options);
  if (endless) throw new DeckError(['weights'], endless);
}

/** Checks each key and value by itself. It throws a DeckError. */
export function readValues(raw: unknown): Deck {
  const parsed = deckSchema.safeParse(raw);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0];
  const key = String(path.findLast((each) => typeof each === 'string') ?? 'the deck');
  throw new DeckError(path, message.startsWith('must') ? `${quote(key)} ${message}.` : message);
}

/** Checks a deck's content, for a race with these options. It throws a DeckError. */
export function readDeck(raw: unknown, options: Omit<RaceOptions, 'deck'>): Deck {
  const deck = readValues(raw);
  checkWhole({ ...options, deck });
  return deck;
}

export function readRaceOptions(raw: unknown): RaceOptions {
  const parsed = z
    .object({ hand: z.boolean(), extras: z.boolean(), score: z.boolean(), deck: z.unknown() })
    .safeParse(raw);
  if (!parsed.success) throw new InputError('its options are not those of a race');
  return { ...parsed.data, deck: readDeck(parsed.data.deck, parsed.data) };
}
