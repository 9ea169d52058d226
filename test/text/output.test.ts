import { describe, expect, it } from 'vitest';
import { FIRST_OPTIONS, newHome, objectsIn } from '../support/command.ts';
import { fixture, fixtureText } from '../support/matches.ts';

const { run, start, write } = newHome();
const EDGES = ['race', 'Ann', 'Bob', '--script', fixture('race-edges.script.txt')];

describe.concurrent('plain output', () => {
  it("is the dice exercise's transcript, byte for byte, with the seed apart", async () => {
    const line = ['dice', '--seed', '4', '--script', fixture('dice-beatles.script.txt')];
    expect(await run(line, 'John\nPaul\nGeorge\nRingo\n')).toEqual({
      status: 0,
      out: fixtureText('dice-beatles.expected.txt'),
      err: 'Seed: 4\n',
    });
  });

  it('shows each turn of a race, and explains a full bar and an empty one', async () => {
    const { out } = await run(EDGES);
    const labels = '   100  200  300  400  500  600  700  800  900  1000';
    expect(out).toContain(
      [
        'Turn 17: Ann draws "move 100 miles"',
        'Ann drives 100 miles forward and burns 5 gallons.',
        'Ann: gas 15 gal, distance 50 miles, gear forward',
        'Bob: gas 10 gal, distance 600 miles, gear forward',
        ...['Ann', labels, '**'.padEnd(50, '-'), 'Bob', labels, '*'.repeat(30).padEnd(50, '-')],
      ].join('\n'),
    );
    expect(out).toMatch(/50 miles behind the start line.*exactly on the line.*\n\nThe winner is Bob\n$/s);
  });

  it('tells the seed of hidden cards only at the end, and picks one that cannot be guessed', async () => {
    // In the shared home, another test's game may be the latest.
    const quit = await newHome().run('mille Ann bot:easy', 'q\n');
    const finished = await run('mille bot:easy bot:easy');
    expect([quit.status, quit.err]).toEqual([0, 'The game is saved: "milepost resume" carries on.\n']);
    expect(finished.err).toMatch(/^Seed: \d{8,16}\n$/);
  });

  it('asks again after a wrong answer, and takes an option by its words', async () => {
    write('roll.txt', 'Roll');
    const { out, err } = await run(
      'mille Ann bot:easy --seed 1 --script roll.txt',
      '-1\n0 1\n99\n\nh\n?\nPlay Roll\nq\n',
    );
    expect(err.match(/is not an option/g)).toHaveLength(4);
    expect(out).toMatch(/Hint: \d.*Keys:.*Ann plays Roll/s);
    expect(out).not.toContain('Sprocket holds');
  });

  it('prints the help without a terminal, and the version', async () => {
    expect(await run('')).toMatchObject({
      status: 0,
      out: expect.stringMatching(/^Usage: milepost.*Examples:/s),
    });
    expect((await run('--version')).out).toMatch(/^\d+\.\d+\.\d+\n$/);
  });

  it('ends quietly when the pipe closes', async () => {
    write('long.toml', '[race]\ngoal = 1000000');
    const { child, ended, shows } = start('race A B --deck long.toml --seed 1');
    await shows('Turn 1:');
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, err: 'Seed: 1\n' });
  });

  it('exits with 130 at Ctrl+C', async () => {
    const { child, ended, shows } = start('dice');
    await shows('=> ');
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ status: 130, err: '' });
  });
});

describe.concurrent('JSON Lines', () => {
  it('of dice name the players that are missing', async () => {
    const { out, err } = await run([
      'dice',
      'John',
      '--json',
      '--seed',
      '7',
      '--script',
      fixture('dice-beatles.script.txt'),
    ]);
    const lines = out.trimEnd().split('\n');
    expect([lines[0], lines[1], lines.at(-1), err]).toEqual([
      '{"type":"start","game":"dice","seed":7,"players":["John","Player 2","Player 3","Player 4"]}',
      '{"type":"turn","turn":1,"seat":0,"dice":[1,3,5,5,6],"points":13,"scores":[13,0,0,0]}',
      '{"type":"end","winners":[0],"scores":[108,99,91,98]}',
      '',
    ]);
  });

  it('of a race give both cars, and the scores', async () => {
    const [turn, end] = objectsIn((await run([...EDGES, '--json', '--score'])).out).slice(-2);
    const car = { gear: 'forward', mpg: 20, tank: 20 };
    const scores = [400, 1550];
    expect(turn).toEqual({
      type: 'turn',
      turn: 26,
      seat: 1,
      card: 'move 50 miles',
      scores,
      cars: [
        { ...car, gas: 7.5, miles: 200 },
        { ...car, gas: 0, miles: 1020 },
      ],
    });
    expect(end).toEqual({ type: 'end', winners: [1], scores });
  });

  it('ask for a choice, and give its action', async () => {
    write('hand.txt', 'roll\n'.repeat(13));
    const { out } = await run('race Ann Bob --hand --json --script hand.txt', '2\n');
    const [choice, turn] = objectsIn(out).filter(({ type }) => type === 'choice' || type === 'turn');
    expect(choice).toEqual({ type: 'choice', seat: 0, options: ['play roll', 'discard roll'] });
    expect(turn).toMatchObject({ turn: 1, action: 'discard', card: 'roll' });
  });

  it('of Mille Bornes tell enough to follow every card', async () => {
    write('coup.txt', 'Speed Limit\n25\n25\nRight of Way');
    const lines = objectsIn(
      (await run('mille A bot:easy bot:easy bot:easy --json --seed 5 --script coup.txt', FIRST_OPTIONS)).out,
    );
    let hands = [];
    for (const line of lines) {
      if (line.type === 'deal') ({ hands } = line);
      if (line.type === 'draw') hands[line.seat].push(line.card);
      if (line.type !== 'move') continue;
      expect(hands[line.seat]).toContain(line.card);
      hands[line.seat].splice(hands[line.seat].indexOf(line.card), 1);
    }
    const coup = lines.findIndex(({ action }) => action === 'coup');
    const draw = { type: 'draw', seat: 3 };
    expect(lines.slice(coup - 1, coup + 3)).toMatchObject([
      { seat: 0, target: 1 },
      { seat: 3, card: 'Right of Way' },
      draw,
      draw,
    ]);
    expect(Object.keys(lines.at(-2))).toEqual(['type', 'hand', 'miles', 'points', 'totals']);
    expect(lines.at(-1).scores).toEqual(lines.at(-2).totals);
  });

  it('of the odds are one object, the same on any number of threads', async () => {
    const [one, three] = await Promise.all(
      [1, 3].map((threads) => run(`odds dice --games 3000 --seed 7 --json --threads ${threads}`)),
    );
    expect(three).toEqual(one);
    expect(JSON.parse(one.out)).toMatchObject({
      game: 'dice',
      games: 3000,
      seed: 7,
      seats: { 0: { exact: 0.470473 } },
      turns: { median: 34, exact: 34.1985 },
    });
  });
});
