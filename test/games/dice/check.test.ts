import fc from 'fast-check';
import { expect, test } from 'vitest';
import { privateRandom } from '../../../source/engine/chance.ts';
import { checkTranscript } from '../../../source/games/dice/check/index.ts';
import { ROLLS } from '../../../source/games/dice/dice.ts';
import { rules } from '../../../source/games/dice/rules.ts';
import { words } from '../../../source/games/dice/words.ts';
import { readText } from '../../../source/host/files.ts';
import { newHome } from '../../support/command.ts';
import { fixtureText } from '../../support/matches.ts';

const AS_HANDED_OUT = fixtureText('homework/dice-handout.txt');
const HANDOUT = AS_HANDED_OUT.replaceAll('\u00a0', ' ');
const NAMES =
  "Ann|Ann|ann|Anna|Mary Ann|Jo|Joann|Player 1|Player 11|Player|P1|P11|7|R2 D2|O'Neil|Zoë|李|J. R.|Al, Jr.|Score";

function linesOf(names, seed) {
  const random = privateRandom(seed, 0);
  const { outcomes } = ROLLS[5];
  let state = rules.start({ seats: names.length, first: 0, options: {} });
  const lines = words.narrate([], state, names);
  while (rules.next(state).kind !== 'result') {
    const change = rules.apply(state, outcomes.at(Math.floor(random() * outcomes.length)));
    state = change.state;
    lines.push(...words.narrate(change.events, state, names));
  }
  return [...lines, `The winner is ${names[rules.next(state).winners[0]]}`];
}

const DRESSES = {
  oneScoreToALine: (text) => text.replaceAll('   Scores', '\nScores'),
  diceTogether: (text) => text.replace(/(?<=rolled )[\d ]{9}/g, (dice) => dice.replaceAll(' ', '')),
  shortRule: (text) => text.replace(/-{73}/g, '-----'),
  noRule: (text) => text.replace(/^-+\n/gm, ''),
  pause: (text) => text.replace(/^(?=.*you rolled)/gm, 'Press Enter to continue...'),
  pauseOnItsLine: (text) => text.replace(/^(?=.*you rolled)/gm, 'Press Enter to continue . . .\n'),
  prompts: (text, names) =>
    `${'Enter player name => '.repeat(names.length)}\n${text}`.replace('> \nS', '> S'),
  echo: (text, names) => names.map((name) => `Enter player name => ${name}\n`).join('') + text,
  curly: (text) => text.replaceAll("that's", 'that’s').replaceAll(' - ', ' – '),
  shell: (text) => `$ g++ dice.cpp\n  9 | cout << "Scores: " << s[0];\n$ ./a.out\n${text}me@lab:~$ exit 0\n`,
  colour: (text) => text.replace(/\d+|Scores:/g, '\x1b[1;32m$&\x1b[0m'),
  tabs: (text) => text.replaceAll('   ', '\t'),
  wide: (text) => text.replaceAll(' ', '  ').replaceAll('\n', ' \n\n  '),
};

const ENCODINGS = {
  plain: (text) => text,
  windows: (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  utf16: (text) => Buffer.from(ENCODINGS.windows(text), 'utf16le'),
};
const home = newHome();

const games = fc.record({
  names: fc.array(fc.constantFrom(...NAMES.split('|')), { minLength: 2, maxLength: 8 }),
  seed: fc.nat(),
  encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
  dresses: fc.subarray(Object.keys(DRESSES)),
});

function dressed(lines, { names, dresses, encoding }) {
  const text = dresses.reduce((so, dress) => DRESSES[dress](so, names), lines.join('\n'));
  return readText(home.write('output.txt', ENCODINGS[encoding](text)), 1);
}

const RUNS = { seed: 13, numRuns: Number(process.env.FUZZ_STEPS ?? 300) };

test('a right transcript is right, however it is dressed and whatever is left out', () => {
  const gaps = fc.array(fc.tuple(fc.nat(), fc.nat(20), fc.constantFrom('...', '…')), { maxLength: 4 });
  const property = fc.property(games, gaps, (game, cuts) => {
    const lines = linesOf(game.names, game.seed);
    for (const [at, length, mark] of cuts) lines.splice(at % lines.length, length, mark, '');
    const rolls = lines.filter((line) => line.includes('you rolled')).length;
    fc.pre(rolls > 0);
    expect(checkTranscript(dressed(lines, game))).toMatchObject({ rolls, mistakes: [] });
  });
  fc.assert(property, RUNS);
}, 120_000);

test('no dress hides a wrong total', () => {
  const property = fc.property(games, (game) => {
    const lines = linesOf(game.names, game.seed);
    lines[9] = lines[9].replace(/\d+$/, (score) => Number(score) + 1);
    expect(checkTranscript(dressed(lines, game)).mistakes.map(({ kind }) => kind)).toEqual(['score']);
  });
  fc.assert(property, { ...RUNS, numRuns: 100 });
}, 120_000);

test.each([
  ['the handout', AS_HANDED_OUT, '17 rolls, and John wins.'],
  ['two runs', HANDOUT + HANDOUT, '34 rolls in 2 games.'],
  ['one label for all scores', HANDOUT.replaceAll('   Scores:', ','), '17 rolls, and John wins.'],
  ['no space before a score', HANDOUT.replace(/(Scores: \w+) /g, '$1'), '17 rolls, and John wins.'],
  ['the sample game', fixtureText('dice-beatles.expected.txt'), expect.stringMatching(/John wins\.$/)],
])('%s is right', (_, text, summary) => {
  expect(checkTranscript(text)).toMatchObject({ mistakes: [], summary });
});

const said = (text) => checkTranscript(text).mistakes.map((m) => [m.kind, m.line, m.message, m.remark]);

test('one wrong roll is one mistake, and gets no cause', () => {
  expect(
    said(
      HANDOUT.replace('2 2 3 4 5', '2 2 4 5 6').replace(
        "6  - that's 10 points\nScores: John 108",
        "6  - that's 11 points\nScores: John 109",
      ),
    ),
  ).toEqual([
    [
      'points',
      58,
      '2 2 4 5 6 is 12 points, not 11: average 19/5 → 4, median 4, high and low 8/2 → 4.',
      '1 of the 17 rolls is wrong.',
    ],
  ]);
});

test('two causes that fit equally are both given', () => {
  const [[, , , remark]] = said("...\nAnn, you rolled 1 1 4 6 6 - that's 11 points\n...");
  expect(remark).toMatch(/\(1\) an average that is cut off.*\(2\) high and low rounded down.*equally well/);
});

test.each([
  ['ending', /no line says/, HANDOUT.replace('The winner is John', '')],
  ['ending', /ends too soon/, HANDOUT.replace(/John, you rolled 2 2 3 4 5.*\n.*\n/, '')],
  ['ending', /stops here/, HANDOUT.slice(0, HANDOUT.indexOf("3 4 5  - that's 10"))],
  ['die', /five dice, and this has 4/, HANDOUT.replace('1 3 5 5 6', '1 3 5 6')],
  ['score', /once each/, HANDOUT.replace('   Scores: Ringo 0', '')],
  ['score', /no line of "Scores:"/, HANDOUT.replace(/^(Scores|…).*/gm, '')],
  ['turn', /"Pete" rolls/, HANDOUT.replace('Paul, you', 'Pete, you')],
])('finds a mistake of %s: %s', (kind, message, text) => {
  expect(checkTranscript(text).mistakes).toMatchObject([{ kind, message: expect.stringMatching(message) }]);
});
