import * as z from 'zod';
import { SHOWN_KINDS, STEPS } from '../../classroom/console-state.ts';

export const JOURNAL_VERSION: number = 1;

const id = z.int().positive();
/** In milliseconds since 1970. */
const time = z.number();
const rules = z.object({ game: z.string(), options: z.unknown() });
const plan = rules.extend({ seats: z.int() });

const listRow = z.object({ name: z.string(), logins: z.array(z.string()).readonly() });

const student = z.object({
  id,
  name: z.string(),
  wanted: z.string(),
  listedAs: z.string().optional(),
  code: z.string(),
  isNamedByTeacher: z.boolean().optional(),
  isRemoved: z.boolean().optional(),
  sameAs: id.optional(),
  isClaimed: z.boolean().optional(),
  claimantName: z.string().optional(),
});

const seat = z.object({
  name: z.string(),
  student: id.optional(),
  computer: z.boolean(),
  order: z.int(),
  score: z.number(),
  won: z.number(),
});

const finished = rules.extend({
  type: z.literal('finished'),
  at: time,
  id: z.string().regex(/^[A-Z]+-\d+$/),
  table: z.string(),
  gameNumber: z.int(),
  /** The rules, as flags. */
  flags: z.string(),
  changed: z.boolean(),
  seats: z.array(seat).readonly(),
  record: z.string(),
});

const state = z.object({
  type: z.literal('state'),
  step: z.enum(STEPS).exclude(['simulate']),
  isInLab: z.boolean().optional(),
  namesHidden: z.boolean().optional(),
  proposal: plan.optional(),
  rules: z.array(rules),
  round: plan
    .extend({ games: z.int(), tables: z.array(z.string()), leftBehind: z.array(z.string()) })
    .optional(),
  oddsHidden: z.boolean(),
  locked: z.boolean(),
  shown: z.union([z.enum(SHOWN_KINDS), z.object({ table: z.string() })]).optional(),
});

/** One line of a lesson's journal. */
export const entrySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('began'), version: z.literal(JOURNAL_VERSION), at: time, folder: z.string() }),
  /** `password` is there if it was made up, and `roster` if this start was given one. */
  z.object({
    type: z.literal('started'),
    port: z.int(),
    password: z.string().optional(),
    roster: z.array(listRow).readonly().optional(),
  }),
  z.object({ type: z.literal('stopped'), onPurpose: z.boolean(), isWritten: z.boolean() }),
  z.object({ type: z.literal('student'), at: time, student }),
  z.object({ type: z.literal('presence'), student: id, left: time.optional() }),
  z.object({
    type: z.literal('seated'),
    table: z.string(),
    seat: z.int(),
    code: z.string().optional(),
    student: id.optional(),
    lender: id.optional(),
  }),
  z.object({ type: z.literal('asked'), at: time, text: z.string(), answers: z.array(z.string()).readonly() }),
  z.object({ type: z.literal('voted'), student: id, answer: z.int().optional() }),
  z.object({ type: z.literal('revealed'), counts: z.array(z.int()).readonly() }),
  z.object({ type: z.literal('closed'), table: z.string() }),
  finished,
  state,
]);

export type Entry = z.infer<typeof entrySchema>;
export type EntryOf<Type extends Entry['type']> = Extract<Entry, { type: Type }>;
