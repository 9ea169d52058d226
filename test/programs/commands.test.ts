import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkOf } from '../../source/engine/record.ts';
import { simulate } from '../../source/lab/simulate.ts';
import { FIRST_OPTIONS, newHome, objectsIn } from '../support/command.ts';
import { programFixture } from '../support/programs.ts';
import { canBuild, PROGRAM_FLAGS } from '../support/sandbox.ts';
import { serve } from '../support/server.ts';
import { KEY } from '../support/terminal.ts';

/** `my.py` can write down what it hears only outside the sandbox. */
const LISTENING = '--time 30000 --unconfined';

const listener = (heard) => `import sys
with open(${JSON.stringify(heard)}, "a", buffering=1) as heard:
    for line in sys.stdin:
        heard.write(line)
        if '"type":"choice"' in line: print(1, flush=True)
`;

/** A home with some programs. `my.py` writes down all that it hears. */
function homeWith(...names) {
  const heard = newHome().path('heard');
  const home = newHome();
  home.write('my.py', listener(heard));
  for (const name of names) home.write(name, readFileSync(programFixture(name)));
  return { ...home, heard: () => (existsSync(heard) ? objectsIn(readFileSync(heard, 'utf8')) : []) };
}

describe('bot:FILE', () => {
  test.each(['mille', 'race --hand'])('in %s hears what --json prints, less the secrets', async (game) => {
    const home = homeWith();
    const { out, status } = await home.run(`${game} bot bot:./my.py --seed 987654321 --json ${LISTENING}`);
    const [start, ...heard] = home.heard();
    const hidden = (line) => {
      if (line.type === 'deal') return { ...line, hands: [[], line.hands[1]] };
      return line.type === 'draw' && line.seat === 0 ? { type: 'draw', seat: 0 } : line;
    };
    expect(status).toBe(0);
    expect(start).toMatchObject({ type: 'start', protocol: 1, seat: 1, players: ['Turbo', 'my'] });
    expect(heard.filter(({ type }) => type !== 'choice')).toEqual(objectsIn(out).slice(1).map(hidden));
    expect(JSON.stringify(home.heard())).not.toMatch(/seed|987654321/);
  });

  test('is taken at the prompt for a name, however long its path, and never by a shell', async () => {
    const home = homeWith();
    const name = `$(touch made) ${'x'.repeat(70)}.py`;
    home.write(name, home.read('my.py'));
    const played = await home.run(`race --hand --save game.json ${LISTENING}`, `bot:${name}\nbot\n`);
    expect(home.heard().at(-1).type).toBe('end');
    expect(await home.run('replay game.json')).toMatchObject({
      status: 0,
      out: expect.stringContaining('winner'),
    });
    expect([played.status, existsSync(home.path('made'))]).toEqual([0, false]);
  });

  test('forfeits to another computer', async () => {
    const { out, err, status } = await homeWith('crash.py').run(
      `mille bot:crash.py bot --json ${PROGRAM_FLAGS}`,
    );
    expect([status, objectsIn(out).at(-1)]).toEqual([0, { type: 'end', winners: [1], scores: [0, 0] }]);
    expect(err).toMatch(/^crash forfeits the game to Sprocket\. It crashed[\s\S]*line 6/);
  });

  test('ends in a stalemate with another that only discards', async () => {
    const home = homeWith('discards.py');
    const { out, err, status } = await home.run(
      `race bot:discards.py bot:discards.py --hand ${PROGRAM_FLAGS}`,
    );
    expect([status, out.trimEnd().split('\n').at(-1)]).toEqual([0, 'Nobody wins']);
    expect(err).toContain('The game is a stalemate.');
  });

  test('gives way to normal against a person, and stays out of their record', async () => {
    const home = homeWith('crash.py');
    const { out, err } = await home.run(
      `race Ann bot:crash.py --hand --seed 1 ${PROGRAM_FLAGS}`,
      FIRST_OPTIONS,
    );
    expect(err.match(/crash failed, and normal takes over\. It crashed/g)).toHaveLength(1);
    expect(out).toMatch(/The winner is/);
    expect(home.saveFolder('record')).toEqual([]);
    await home.run('race Ann bot --hand --seed 1', FIRST_OPTIONS);
    expect(home.saveFolder('record')).toHaveLength(1);
  });

  test.runIf(canBuild('my.c'))(
    "one that does not compile forfeits, with the compiler's first lines",
    async () => {
      const home = newHome();
      home.write('my.c', 'int main() { oops; }');
      expect((await home.run(`mille bot:my.c bot ${PROGRAM_FLAGS}`)).err).toMatch(
        /It does not compile.*\nThe compiler's first lines:\n {2}my\.c/,
      );
    },
  );

  test.each([
    ['mille Ann bot:./lost.py', 'cannot run ./lost.py: there is no such file'],
    ['mille Ann bot:no-run-bit.sh', 'chmod +x no-run-bit.sh'],
    ['mille Ann bot:my.rs', 'Compile it'],
    ['mille Ann bot:hrad', 'Did you mean "hard"?'],
    ['race Ann bot:my.py', '--hand'],
    ['odds dice --bots my.py,normal', 'no choices'],
    ['starter pyton', 'Did you mean "python"?'],
  ])('refuses "%s"', async (line, cause) => {
    const home = homeWith('no-run-bit.sh');
    home.write('my.rs', '');
    expect(await home.run(line)).toEqual({ status: 2, out: '', err: expect.stringContaining(cause) });
  });
});

describe('odds --bots', () => {
  test('gives the same figures on any number of threads, with a process for each partner', async () => {
    const home = homeWith('first.py');
    const run = (threads) =>
      home.run(
        `odds mille --players 4 --bots first.py,easy --games 6 --seed 1 --json --threads ${threads} ${PROGRAM_FLAGS}`,
      );
    const [one, two] = [await run(1), await run(2)];
    expect(JSON.parse(one.out)).toMatchObject({ games: 6, seats: [{ bot: 'first' }, { bot: 'easy' }] });
    expect([one.err, two]).toEqual(['', one]);
  });

  test('counts forfeits, and says why', async () => {
    const { out, err } = await homeWith('crash.py').run(
      `odds race --hand --bots hard,crash.py --games 3 --json ${PROGRAM_FLAGS}`,
    );
    expect(JSON.parse(out).seats).toMatchObject([{ win: 1 }, { win: 0, forfeits: { count: 3 } }]);
    expect(err).toMatch(/^crash forfeited 3 games\. It crashed/);
  });

  test('gives up on a program that is always late', async () => {
    const { status, err } = await homeWith('slows-down.py').run(
      `odds mille --bots slows-down.py,easy ${PROGRAM_FLAGS} --time 20`,
    );
    expect([status, err]).toEqual([
      2,
      expect.stringMatching(/forfeited all of the first \d+ games: it gave no answer/),
    ]);
  });
});

describe('a saved game', () => {
  async function saved() {
    const home = homeWith('first.py');
    await home.run(`race Ann bot:first.py --hand --seed 1 --save game.json ${PROGRAM_FLAGS}`, '1\n1\n');
    return home;
  }

  test('holds no file, and starts none even if one is written into it', async () => {
    const home = await saved();
    const { check: _, turns, ...head } = JSON.parse(home.read('game.json'));
    expect([head.version, head.players[1]]).toEqual([1, { name: 'first', bot: 'normal', program: true }]);
    Object.assign(head.players[1], { name: 'bot:my.py', typed: 'bot:my.py', file: 'my.py' });
    const check = checkOf(
      head,
      turns.map((turn) => JSON.stringify(turn)),
    );
    home.write('game.json', JSON.stringify({ ...head, check, turns }));
    expect((await home.run('replay game.json')).status).toBe(0);
    const { status, err } = await home.run('resume game.json --unconfined', FIRST_OPTIONS);
    expect([status, err]).toEqual([0, expect.stringContaining('normal plays for bot:my.py')]);
    expect(home.heard()).toEqual([]);
  });

  test('gives the seat to a program that is named again, which hears the game from its start', async () => {
    const home = await saved();
    expect((await home.run('resume game.json bot:my.py bot:first.py --unconfined')).err).toMatch(
      /no program's seat left for my/,
    );
    const { err } = await home.run(`resume game.json bot:my.py ${LISTENING}`, FIRST_OPTIONS);
    expect(err).not.toMatch(/normal/);
    expect(home.heard().find(({ type }) => type === 'turn').turn).toBe(1);
    expect(home.heard().at(-1).type).toBe('end');
  });
});

describe('an SSH client starts no program', () => {
  test('from a command, a prompt or the set-up screen', async () => {
    const home = newHome();
    const file = home.write('a.py', `open(${JSON.stringify(home.path('ran'))}, "w")`);
    const server = await serve();
    const refusal = /a program cannot be started from here/;
    for (const command of [`mille Ann bot:${file}`, `mille bot:${file}`, `odds mille --bots ${file},easy`])
      expect(await server.run(command), command).toMatchObject({
        status: 2,
        errors: expect.stringMatching(refusal),
      });
    for (const command of ['starter python', 'mille A B --time 5', 'mille A B --unconfined'])
      expect((await server.run(command)).errors).toMatch(/not available over SSH/);

    const plain = await server.guest('bob', 'mille A B --players 3', { size: null });
    plain.type(`bot:${file}\n`);
    await plain.sees(refusal);
    const screen = await server.guest('ann', 'mille A B --players 3');
    await screen.sees('Who plays?');
    screen.type(`bot:./a.py${KEY.enter}`);
    await screen.sees(/not a computer level/);
    expect(existsSync(home.path('ran'))).toBe(false);
  });

  test("nor could the class's lab, if it were handed one", async () => {
    const batch = { game: 'mille', seats: 2, options: {}, seed: 1, from: 0, count: 1 };
    await expect(simulate({ ...batch, bots: [{ file: 'a.py' }, 'easy'] })).rejects.toThrow(
      /cannot be started/,
    );
  });
});
