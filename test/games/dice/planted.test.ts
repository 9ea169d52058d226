import { execFileSync, spawnSync } from 'node:child_process';
import { beforeAll, describe, expect, test } from 'vitest';
import { range } from '../../../source/engine/lists.ts';
import { checkTranscript } from '../../../source/games/dice/check/index.ts';
import { newHome } from '../../support/command.ts';
import { fixture } from '../../support/matches.ts';
import { TRIES_ALL } from '../../support/sample.ts';

/** Each mistake of the C++ solution: its kind, and the words that name it. */
const PLANTED = {
  'cut-off': ['points', /cut off/],
  'round-down': ['points', /rounded down/],
  median: ['points', /median of unsorted/],
  unsorted: ['order', /printed unsorted/],
  'from-zero': ['die', /a die from 0 to [45]/],
  'five-faces': ['die', /a die from (1 to 5|0 to 4)|None of the \d+ dice is a 6/],
  'over-100': ['ending', /"over 100"/],
  'whole-round': ['ending', /played to its end/],
  'wrong-winner': ['ending', /the winner is not/],
  'not-added': ['score', /not added up/],
  'wrong-player': ['score', /the wrong player/],
  'same-turn': ['turn', /never passes/],
};
const NEVER_PLANTED =
  /first and last|sum of the dice|high to low|stops early|not yet added|not set|before the/;
const ALL = Object.keys(PLANTED);
const PAIRS = ALL.flatMap((first, at) => ALL.slice(at + 1).map((second) => [first, second]));
const SEEDS = Number(process.env.PLANTED_SEEDS ?? 14);
const hasCompiler = spawnSync('g++', ['--version']).status === 0;

describe.skipIf(!hasCompiler && !process.env.CI)('a C++ solution', () => {
  const program = newHome().path('dice');
  beforeAll(() => void execFileSync('g++', ['-o', program, fixture('homework/dice.cpp')]), 120_000);

  function outputs(mistakes) {
    const input = range(SEEDS).map((seed) => `${seed} ${2 + (seed % 7)} ${mistakes.join(' ')}\n`);
    const output = execFileSync(program, { input: input.join(''), encoding: 'utf8', maxBuffer: 2 ** 28 });
    return output.split('\f').slice(0, -1);
  }

  /** Counts only mistakes that change the output: "over 100" shows only when somebody lands on 100. */
  function figuresFor(sets) {
    const figures = { games: 0, shown: 0, named: 0, undecided: 0, missed: [], wrong: [] };
    for (const set of sets) {
      const without = set.map((mistake) => outputs(set.filter((other) => other !== mistake)));
      for (const [seed, output] of outputs(set).entries()) {
        const { mistakes, warning } = checkTranscript(output);
        const texts = mistakes.map(({ message, remark }) => `${message} ${remark}`);
        const sure = [warning, ...texts.map((text) => text.replace(/\(1\).*equally well/, ''))].join('\n');
        const place = `${set} with seed ${seed}`;
        const kinds = [...set.map((name) => PLANTED[name][0]), ...(/winner/.test(output) ? [] : ['ending'])];
        const blamed = ALL.filter((name) => !set.includes(name) && PLANTED[name][1].test(sure));
        if (
          blamed.length > 0 ||
          NEVER_PLANTED.test(sure) ||
          mistakes.some(({ kind }) => !kinds.includes(kind))
        )
          figures.wrong.push(`${place}: ${texts}`);
        figures.games++;
        for (const name of set.filter((_, at) => without[at][seed] !== output)) {
          figures.shown++;
          if (PLANTED[name][1].test(sure)) figures.named++;
          else if (PLANTED[name][1].test(texts.join())) figures.undecided++;
          else figures.missed.push(`${name} of ${place}`);
        }
      }
    }
    if (process.env.PLANTED_SEEDS) console.log(JSON.stringify(figures));
    return figures;
  }

  test('is right with no mistake planted', () => {
    expect(outputs([]).map((output) => checkTranscript(output).mistakes)).toEqual(Array(SEEDS).fill([]));
  });

  test('has each mistake named, and no other', () => {
    const { shown, named, missed, wrong } = figuresFor(ALL.map((name) => [name]));
    expect({ missed, wrong }).toEqual({ missed: [], wrong: [] });
    expect(named / shown).toBeGreaterThan(0.95);
  }, 120_000);

  test('has nearly all of every pair named, and no other', () => {
    const { shown, named, wrong } = figuresFor(PAIRS.filter((_, index) => TRIES_ALL || index % 3 === 0));
    expect(wrong).toEqual([]);
    expect(named / shown).toBeGreaterThan(0.95);
  }, 120_000);
});
