import type { Seat } from '../../../engine/game.ts';
import { range } from '../../../engine/lists.ts';
import { type Cell, withoutCounters } from './cells.ts';

/** More than any game seats, and few enough that a runaway file is read quickly. */
const MOST_NAMES: number = 32;
const MOST_WORDS = { inName: 4, inText: 16 } as const;
const WORD: RegExp = /[\p{L}\p{M}\p{N}]+/gu;
const LETTER: RegExp = /[\p{L}\p{N}]/u;
/** Words that stand both by rolls and by numbers, and are nobody's name. */
const NO_NAME: RegExp =
  /^(?:\d+|s|you|your|rolls?|rolled|dice|scores?|scored|points?|pts|total|sum|high|low|average|avg|median|round|turn|player|current|now|has|have|is|the|of|for|and|with|to|enter|press)$/i;

/** Every few words in a row, the longest first. */
function phrasesIn(text: string): string[] {
  const words = [...text.matchAll(WORD)].slice(-MOST_WORDS.inText);
  return words
    .flatMap((first, at) =>
      words
        .slice(at, at + MOST_WORDS.inName)
        .map((last) => text.slice(first.index, last.index + last[0].length)),
    )
    .sort((a, b) => b.length - a.length);
}

/** A number is part of a name only after a word, as in "Player 1". */
function couldBeName(phrase: string): boolean {
  const words = phrase.match(WORD) ?? [];
  const isNumbered = /^player \d+$/i.test(phrase);
  const [first, last] = [words[0] ?? '', words.findLast((word) => !/^\d+$/.test(word)) ?? ''];
  return isNumbered || (!NO_NAME.test(first) && !NO_NAME.test(last));
}

function commonest(numbers: readonly number[]): number {
  const times = new Map<number, number>();
  for (const number of numbers) times.set(number, (times.get(number) ?? 0) + 1);
  return [...times].sort(([a, ofA], [b, ofB]) => ofB - ofA || a - b)[0][0];
}

/** The lists of scores: cells on lines that follow each other, until a line of several starts again. */
function listsOf<Named extends Cell>(lines: readonly (readonly Named[])[]): Named[][] {
  const lists: Named[][] = [[]];
  for (const cells of lines) {
    const open = lists[lists.length - 1];
    if (cells.length === 0 || (cells.length > 1 && cells[0].label === open[0]?.label)) lists.push([...cells]);
    else open.push(...cells);
  }
  return lists.filter((list) => list.length > 0);
}

/** With no space before a score, only the rolls tell where a name such as "P1" ends. */
function labelOf({ label, text }: Cell, rollers: ReadonlySet<string>): string {
  const cuts = range(3).map((digits) => text.slice(0, -digits - 1));
  const isJoined = !/[ :=]-?\d+$/.test(text) && /\d$/.test(text);
  const isWhole = (name: string): boolean => rollers.has(name) && /^\d+$/.test(text.slice(name.length));
  return (isJoined || !rollers.has(label) ? cuts.find(isWhole) : undefined) ?? label;
}

/**
 * The players in seat order, from each line's cells and the words around each roll.
 * A player rolls and has a score, or else is in most lists of scores, and starts at 0.
 */
export function namesIn(lines: readonly (readonly Cell[])[], aroundRolls: readonly string[]): string[] {
  const rollers = new Set(aroundRolls);
  const phrases = new Set([...rollers].flatMap(phrasesIn));
  const named = lines.map((cells) =>
    cells.flatMap((cell) => {
      const options = cell.isLabelled ? [labelOf(cell, rollers)] : phrasesIn(cell.label).filter(couldBeName);
      const rolling = options.find((name) => phrases.has(name) || (name !== '' && rollers.has(name)));
      const name = rolling ?? (cell.isLabelled ? options[0] : plainName(cell.label));
      return name === undefined ? [] : [{ ...cell, name, rolls: rolling !== undefined }];
    }),
  );
  const cellsOf = new Map<string, (typeof named)[number]>();
  for (const cell of named.flat()) cellsOf.get(cell.name)?.push(cell) ?? cellsOf.set(cell.name, [cell]);
  const lists = listsOf(named).filter((list) => list.some(({ rolls, isLabelled }) => rolls || isLabelled));
  const players = [...cellsOf]
    .filter(([, cells]) => {
      const [{ rolls, isLabelled, score }] = cells;
      return rolls || ((isLabelled || score === 0) && lists.length > 0 && cells.length * 2 > lists.length);
    })
    .map(([name]) => name)
    .slice(0, MOST_NAMES);
  const orders = lists.map((list) => list.map(({ name }) => name).filter((name) => players.includes(name)));
  const seats = players.flatMap((name) => {
    const times = orders.map((order) => order.filter((each) => each === name).length).filter(Boolean);
    return times.length > 0 ? range(commonest(times)).map(() => name) : [];
  });
  const everybody = String(seats.toSorted());
  return (orders.find((order) => String(order.toSorted()) === everybody) ?? seats).slice(0, MOST_NAMES);
}

/** What is left of a label without its heading and the usual words. */
function plainName(label: string): string | undefined {
  return phrasesIn(label.split(/[:>?|] (?=.*\p{L})/u).at(-1) ?? '').find(couldBeName);
}

/** For scores that name nobody: the words in which the rolls differ, in order of play. */
export function namesInRolls(rollers: readonly string[]): string[] {
  const texts = [...new Set(rollers.map((text) => (withoutCounters(text).match(WORD) ?? []).join(' ')))];
  const words = texts.slice(0, MOST_NAMES).map((text) => text.split(' '));
  const names = words.map((own) => own.filter((word) => !words.every((all) => all.includes(word))).at(-1));
  return [...new Set(names.filter((name) => name !== undefined))];
}

function holds(text: string, name: string): boolean {
  const at = text.indexOf(name);
  const isEdge = (place: number): boolean => !LETTER.test(text.charAt(place));
  return at >= 0 && isEdge(at - 1) && isEdge(at + name.length);
}

/** The seats that a text means: those of the longest name in it. A prompt may touch the name at one end. */
export function seatsNamed(text: string, names: readonly string[], end?: 'startsWith' | 'endsWith'): Seat[] {
  const tests = [
    (name: string): boolean => name === text,
    (name: string): boolean => name !== '' && end !== undefined && text[end](name),
    (name: string): boolean => name !== '' && holds(text, name),
    (name: string): boolean => name !== '' && holds(text.toLowerCase(), name.toLowerCase()),
  ];
  for (const test of tests) {
    const [name] = names.filter(test).sort((a, b) => b.length - a.length);
    if (name !== undefined) return range(names.length).filter((seat) => names[seat] === name);
  }
  return [];
}
