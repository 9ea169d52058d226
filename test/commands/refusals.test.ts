import { symlinkSync, truncateSync } from 'node:fs';
import { expect, it } from 'vitest';
import { newHome } from '../support/command.ts';
import { fixtureText } from '../support/matches.ts';

const MB = 2 ** 20;
const home = newHome({ NODE_OPTIONS: '--max-old-space-size=96' });
const RECORD = fixtureText('records/v1-dice-unfinished.json');

truncateSync(home.write('huge', ''), 21 * MB);
home.write('large', '#'.repeat(MB + 1));
home.write('full.txt', `${'\r'.repeat(MB / 2)}${'1\n'.repeat(MB / 4 - 1)}x`);
home.write('many.toml', '[[card]]\n'.repeat(100_000));
home.write('faults.json', RECORD.replace('"turns": [', `"turns": [${'1,'.repeat(2 * MB)}`));
home.write('cut.json', RECORD.slice(0, 200));
home.write('wide.csv', '1,'.repeat(500_000));
home.write('fenced.json', `\`\`\`json\n${RECORD}\`\`\`\n`);
symlinkSync('loop', home.path('loop'));

it.concurrent.each([
  [`dice Ann ${'x'.repeat(65)}`, /at most 64 characters/],
  ['dice --script large', /large: .*limit of 1 MB/],
  ['race --deck huge', /huge: .*limit of 1 MB/],
  ['resume huge', /huge: .*limit of 20 MB/],
  ['race --deck many.toml', /at most 200 kinds/],
  ['odds dice --games 100000001', /100,000,000/],
  ['race --script full.txt', /full\.txt, line \d+: unknown card "x"/],
  ['replay faults.json', /faults\.json: the record is damaged/],
  ['resume cut.json', /cut\.json: the record is cut short/],
  ['resume fenced.json', /"```json" is a mark from a web page/],
  ['dice --script wide.csv', /wide\.csv, line 1: .*limit of 16,384 columns/],
  ['replay', /no finished game to replay/],
  ['replay missing.json', /missing\.json: there is no such file/],
  ['race --script .', /it is a folder/],
  ['dice A B --save loop', /cannot save to loop/],
  ['dice A B --save nowhere/game.json', /cannot save to nowhere/],
  ['resume', /no unfinished game/],
  ['race --\x1b[2Jwrong', /unknown option '--wrong'/],
])('refuses %j in a line or two, under a memory cap', async (line, message) => {
  const { status, out, err } = await home.run(line);
  expect(err).toMatch(message);
  expect(err).toMatch(/^milepost: .+\n(.+\n)?$/);
  expect([status, out]).toEqual([2, '']);
});

it('refuses a line of input that never ends', async () => {
  expect(await home.run('dice', 'x'.repeat(20 * MB))).toMatchObject({
    status: 2,
    err: expect.stringMatching(/limit of 65,536/),
  });
});

it('ends a race with no winner at the turn limit', async () => {
  const own = newHome({ NODE_OPTIONS: '--max-old-space-size=192' });
  own.write('slow.toml', '[race]\ngoal = 1000000\n[weights]\n"opponent stop" = 1000');
  const { status, out } = await own.run('race A B --deck slow.toml --seed 1 --json');
  const [last, end] = out
    .slice(-1000)
    .trimEnd()
    .split('\n')
    .slice(-2)
    .map((line) => JSON.parse(line));
  expect([status, last.turn, end.winners]).toEqual([0, 100_000, []]);
});
