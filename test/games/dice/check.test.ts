import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkTranscript } from '../../../source/games/dice/check/index.ts';
import { startOf } from '../../../source/system/files.ts';
import { linesOf } from '../../support/homework.ts';
import { fixtureText } from '../../support/matches.ts';

const AS_HANDED_OUT = fixtureText('homework/dice-handout.txt');
const HANDOUT = AS_HANDED_OUT.replaceAll('\u00a0', ' ');
const NAMES =
  "Ann|Ann|ann|Anna|Mary Ann|Jo|Joann|Player 1|Player 11|Player|P1|P11|7|R2 D2|O'Neil|Zoë|李|J. R.|Al, Jr.|Score";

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
  oldMac: (text) => text.replaceAll('\n', '\r'),
  utf16: (text) => Buffer.from(ENCODINGS.windows(text), 'utf16le'),
};

const games = fc.record({
  names: fc.array(fc.constantFrom(...NAMES.split('|')), { minLength: 2, maxLength: 8 }),
  seed: fc.nat(),
  encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
  dresses: fc.subarray(Object.keys(DRESSES)),
});

function dressed(lines, { names, dresses, encoding }) {
  const text = dresses.reduce((so, dress) => DRESSES[dress](so, names), lines.join('\n'));
  return startOf(Buffer.from(ENCODINGS[encoding](text)), 1).text;
}

const RUNS = { seed: 13, numRuns: Number(process.env.FUZZ_STEPS ?? 150) };

test('a right transcript is right, however it is dressed and whatever is left out', () => {
  const gaps = fc.array(fc.tuple(fc.nat(), fc.nat(20), fc.constantFrom('...', '…')), { maxLength: 4 });
  const property = fc.property(games, gaps, (game, cuts) => {
    const lines = linesOf(game.names, game.seed);
    // Dots with no turn after them hide nothing, so the last turn stays.
    const end = lines.splice(-4);
    for (const [at, length, mark] of cuts) lines.splice(at % lines.length, length, mark, '');
    lines.push(...end);
    const rolls = lines.filter((line) => line.includes('you rolled')).length;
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

test('a whole game in the words of the exercise has the status right', () => {
  const property = fc.property(games, (game) => {
    const marking = checkTranscript(dressed(linesOf(game.names, game.seed), game));
    expect(marking).toMatchObject({ status: 'right', names: game.names });
  });
  fc.assert(property, { ...RUNS, numRuns: 100 });
});

const cells = (scores, cell) => scores.map(([name, score], at) => cell(name, score, at + 1));
const WORDINGS = {
  roll: [
    (name, dice, points) =>
      `${name}, well done\n${dice.map((die) => `${'⚀⚁⚂⚃⚄⚅'[die - 1]} ${die}`).join(' ')}\nYou win ${points} points`,
    (name, dice, points) => `${name}: ${dice.map((die) => '⚀⚁⚂⚃⚄⚅'[die - 1]).join('')} = ${points}`,
    (name, dice, points) => `${name} rolled ${dice.join(' ')} for ${points} points`,
    (name, dice, points) => `${name}'s roll: [${dice.join(', ')}] -> ${points} pts`,
    (name, dice, points) => `Round 3: ${name} throws ${dice.join('-')} (${points})`,
    (name, dice, points) => `${name} gets ${points} points with ${dice.join(',')}`,
    (name, dice, points) => `${name}, you rolled (${dice.join(', ')}) - that's ${points}.0 points`,
    (name, dice, points) => `${name}, you rolled\n${dice.join('\n')}\n - that's ${points} points`,
    (name, dice, points) => `It is ${name}'s turn\nDice: ${dice.join(' | ')}\nMedian: 3\nPoints: ${points}`,
    (name, dice, points) =>
      `${name} rolls ${dice.toReversed().join(' ')}\nSorted: ${dice.join(' ')}\nScore: ${points}`,
    (name, dice, points) => `Dice ${dice.join(' ')} (low 1, high 6) are worth ${points} to ${name}`,
  ],
  scores: [
    (scores) => `Scores: ${cells(scores, (name, score) => `${name}: ${score}`).join(', ')}`,
    (scores) => cells(scores, (name, score) => `${name} ${score}`).join(' | '),
    (scores) => `{${cells(scores, (name, score) => `'${name}': ${score}`).join(', ')}}`,
    (scores) => `Standings\n${cells(scores, (name, score) => `${name} has ${score} points`).join('\n')}`,
    (scores) => cells(scores, (name, score) => `${name}'s score = ${score}.0`).join('\n'),
    (scores) =>
      cells(
        scores.toSorted((a, b) => b[1] - a[1]),
        (name, score, place) => `${place}. ${name} (${score})`,
      ).join('\n'),
  ],
  winner: [
    (name) => `${name} wins!`,
    (name) => `Congratulations ${name}, you have won with over 99 points.\nThanks for playing`,
    (name) => `*** WINNER ***\n${name}`,
    (name) => `${name} hat gewonnen`,
    (name) => `${name} took the fewest turns`,
  ],
};

const reworded = fc.record({
  names: fc.shuffledSubarray(['Ann', 'Anna', 'Mary Jo', 'Player 1', 'Player 2', 'Zoë', "O'Neil"], {
    minLength: 2,
  }),
  seed: fc.nat(),
  wording: fc.record(
    Object.fromEntries(Object.entries(WORDINGS).map(([part, all]) => [part, fc.constantFrom(...all)])),
  ),
});

function inOwnWords(lines, { roll, scores, winner }) {
  const text = lines
    .join('\n')
    .replace(/^(.*), you rolled (.{9}).* (\d+) points/gm, (_, name, dice, points) =>
      roll(name, dice.split(' '), points),
    )
    .replace(/^Scores: .*/gm, (line) =>
      scores(line.split('   ').map((cell) => /: (.*) (\d+)/.exec(cell).slice(1))),
    )
    .replace(/The winner is (.*)/, (_, name) => winner(name));
  return `Five Dice: the first to 100 wins!\n${text}`;
}

test('a right game in other words is a matter of format', () => {
  const property = fc.property(reworded, ({ names, seed, wording }) => {
    const marking = checkTranscript(inOwnWords(linesOf(names, seed), wording));
    expect(marking).toMatchObject({ mistakes: [], status: 'format', names });
  });
  fc.assert(property, RUNS);
});

test('no wording hides a mistake', () => {
  const plus = (number) => Number(number) + 1;
  const planted = {
    points: (lines) => lines.with(8, lines[8].replace(/\d+(?= points)/, plus)),
    score: (lines) => lines.with(9, lines[9].replace(/\d+$/, plus)),
    turn: (lines) => lines.toSpliced(5, 3),
    ending: (lines) => lines.toSpliced(-4, 3),
  };
  const property = fc.property(reworded, fc.constantFrom(...Object.keys(planted)), (game, kind) => {
    const { mistakes } = checkTranscript(
      inOwnWords(planted[kind](linesOf(game.names, game.seed)), game.wording),
    );
    expect(mistakes.map((mistake) => mistake.kind)).toContain(kind);
  });
  fc.assert(property, RUNS);
});

test('any jumble of the pieces of a game gets a status', () => {
  const pieces = [
    'Ann',
    'Bob',
    ', you rolled ',
    '1 2 3 4 5',
    " - that's ",
    '9 points',
    'Scores: ',
    ' 0',
    ' 104',
  ];
  const piece = fc.constantFrom(
    ...pieces,
    'The winner is ',
    'wins',
    '...',
    '\n',
    '\n',
    "Ann, you rolled 1 2 3 4 5 - that's 9 points\n",
  );
  const jumble = fc.array(fc.oneof({ arbitrary: piece, weight: 9 }, fc.string({ unit: 'binary' })), {
    size: 'medium',
  });
  const property = fc.property(jumble, fc.boolean(), (parts, isCut) => {
    expect(JSON.stringify(checkTranscript(parts.join(''), isCut))).not.toMatch(/undefined|NaN|\\u001b/);
  });
  fc.assert(property, RUNS);
});

const GAME = fixtureText('dice-beatles.expected.txt');
const afterRules = (text, which) => {
  let rules = 0;
  return text.replace(/^-+$/gm, (rule) => (which(rules++) ? `${rule}\n...` : rule));
};

test.each([
  ['the handout', 'partial', AS_HANDED_OUT],
  ['the sample game', 'right', GAME],
  ['two runs', 'right', GAME + GAME],
  ['ten runs with one seed', 'right', GAME.repeat(10)],
  ['two runs with other names', 'right', GAME + linesOf(['Al', 'Bo'], 1).join('\n')],
  ['no space before a score', 'right', GAME.replace(/(Scores: \w+) /g, '$1')],
  [
    'no space after a digit in a name',
    'right',
    linesOf(['P1', 'P2'], 1)
      .join('\n')
      .replace(/(: P\d) /g, '$1'),
  ],
  ['one label for all scores', 'format', GAME.replaceAll('   Scores:', ',')],
  ['scores with no names', 'format', GAME.replace(/( {3}Scores:)? [A-Z]\w+(?= \d)/g, '')],
  [
    'a table with remarks',
    'format',
    GAME.replace(
      /^Scores.*/gm,
      (line) => `John Paul George Ringo\n${line.match(/\d+/g).join(' ')}\nJohn is 7 ahead`,
    ),
  ],
  [
    'a table of numbered players',
    'format',
    linesOf(['Player 1', 'Player 2'], 1)
      .join('\n')
      .replace(/Scores: Player \d/g, ''),
  ],
  [
    'a remark in place of the winner',
    'wrong',
    GAME.replace(/^-+$/gm, 'Go, John').replace('The winner is John', ''),
  ],
  [
    'carriage returns saved as line ends',
    'right',
    fixtureText('homework/right-names-with-cr.txt').replace(/\r\n?/g, '\n'),
  ],
  ['points with decimals', 'format', GAME.replaceAll(' points', '.0 points')],
  ['no opening scores', 'format', GAME.replace(/^Scores.*/m, '')],
  ['no last scores', 'format', GAME.replace(/Scores: John 1\d\d.*/, '')],
  ['dots where the turns follow on', 'right', afterRules(GAME, (at) => at % 4 === 0)],
  ['dots at every turn', 'right', afterRules(GAME, () => true)],
  [
    'dots in place of the last turns',
    'wrong',
    `${GAME.split('\n').slice(0, 30).join('\n')}\n...\nThe winner is John`,
  ],
  ['a winner at every turn', 'wrong', GAME.replace(/^-+$/gm, 'The winner is John')],
  ['a player with no name', 'wrong', GAME.replaceAll('Paul', '')],
  ['a crash with no game', 'crashed', 'Enter player name => Segmentation fault'],
  ['an exception', 'crashed', `${GAME.slice(0, 900)}\nException in thread "main" java.lang.Error`],
  ["a compiler's error", 'no-compile', "dice.cpp:3:1: error: expected ';'"],
  ['a second try at compiling', 'right', `dice.cpp:3:1: error: expected ';'\n${GAME}`],
  ['source code', 'unchecked', fixtureText('homework/dice.cpp')],
])('%s: %s', (_, status, text) => {
  expect(checkTranscript(text).status).toBe(status);
});

test('says which cases never came up, in any of the games', () => {
  const unshown = (text) => checkTranscript(text).unshown.map(({ id }) => id);
  const exactly100 = fixtureText('homework/format-congratulations.txt');
  expect(unshown(HANDOUT)).toEqual(['exact-goal', 'later-winner', 'enough-dice']);
  expect(unshown(exactly100)).toEqual(['past-goal', 'later-winner']);
  expect(unshown(exactly100 + HANDOUT)).toEqual(['later-winner']);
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
  ['score', /no scores of John, Paul/, GAME.replace(/^Scores.*/gm, '')],
  ['die', /none can be read/, HANDOUT.replace('1 3 5 5 6', '[I@1b6d3586')],
  ['die', /none can be read/, HANDOUT.replace('1 3 5 5 6', '\x01 \x03 \x05 \x05 \x06')],
  ['points', /no points can be read/, HANDOUT.replace('13 points', 'None points')],
  ['turn', /"Pete" rolls/, HANDOUT.replace('Paul, you', 'Pete, you')],
])('finds a mistake of %s: %s', (kind, message, text) => {
  expect(checkTranscript(text).mistakes).toMatchObject([{ kind, message: expect.stringMatching(message) }]);
});
