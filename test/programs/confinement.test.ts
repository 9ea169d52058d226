import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newHome } from '../support/command.ts';
import { eventually } from '../support/eventually.ts';
import { HAS_SANDBOX } from '../support/sandbox.ts';
import { emptyHome } from '../support/server.ts';
import { SHORT_RACE } from '../support/tournaments.ts';

const SEED = '987654321';
const IS_ROOT = process.getuid() === 0;
/** Only root can try both. The second has no account, which is as ordinary as a user can be. */
const USERS = IS_ROOT
  ? [
      ['root', {}],
      ['an ordinary user', { uid: 54_321, gid: 54_321 }],
    ]
  : [['an ordinary user', {}]];

/** A home that its user can reach, with Milepost, a secret and a rival in it. */
function homeOf(user) {
  const { home } = emptyHome();
  for (const folder of ['class', 'tmp']) mkdirSync(join(home, folder));
  for (const folder of ['', 'class', 'tmp']) chmodSync(join(home, folder), 0o777);
  cpSync('dist', join(home, 'dist'), { recursive: true });
  writeFileSync(join(home, 'secret.txt'), 'the answers');
  writeFileSync(join(home, 'class/rival.js'), '// the best strategy');
  const env = { PATH: '/usr/bin:/bin', HOME: home, TMPDIR: join(home, 'tmp'), TOKEN: 'the token' };
  const start = (code, ...flags) => {
    writeFileSync(join(home, 'class/entry.js'), code);
    const args = [
      'dist/cli.js',
      'mille',
      'bot:class/entry.js',
      'bot',
      '--seed',
      SEED,
      '--time',
      '60000',
      ...flags,
    ];
    return spawn(process.execPath, args, { cwd: home, env, stdio: ['ignore', 'ignore', 'pipe'], ...user });
  };
  /** Runs an entry that makes each attempt, and tells which worked as it forfeits. */
  const attempt = async (attempts, ...flags) => {
    const tries = Object.entries(attempts).map(([name, code]) => `['${name}', async () => { ${code} }]`);
    const child = start(
      `const fs = require('fs'), { spawn, spawnSync } = require('child_process'), { once } = require('events');
      Promise.allSettled([${tries}].map(async ([name, run]) => (await run()) === false ? '' : name)).then((all) => {
        console.error('worked:', JSON.stringify(all.map((each) => each.value).filter(Boolean)));
        process.exit(1);
      });`,
      ...flags,
    );
    const said = (await child.stderr.toArray()).join('');
    return JSON.parse(/worked: (.*)/.exec(said)?.[1] ?? JSON.stringify(said));
  };
  return { home, start, attempt };
}

function processesWith(word) {
  const commandOf = (id) => {
    try {
      return readFileSync(`/proc/${id}/cmdline`, 'utf8');
    } catch {
      return '';
    }
  };
  return readdirSync('/proc').filter((id) => /^\d+$/.test(id) && commandOf(id).includes(word));
}

describe.runIf(HAS_SANDBOX && process.platform === 'linux').each(USERS)('an entry of %s', (_, user) => {
  test('reaches nothing that it reaches unconfined', async () => {
    const { home, attempt } = homeOf(user);
    const listener = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    await once(listener, 'listening');
    onTestFinished(() => listener.close());
    const anyProcess = (file, text) =>
      `return fs.readdirSync('/proc').some((id) => { try { return fs.readFileSync('/proc/' + id + '/${file}', 'utf8').includes('${text}'); } catch {} });`;
    const attempts = {
      home: `fs.readFileSync('${home}/secret.txt');`,
      rival: `fs.readFileSync('${home}/class/rival.js');`,
      seed: anyProcess('cmdline', SEED),
      environment: anyProcess('environ', 'TOKEN=the token'),
      write: `fs.writeFileSync('${home}/made.txt', '');`,
      listener: `await once(require('net').connect(${listener.address().port}, '127.0.0.1'), 'connect');`,
      memory: 'Buffer.alloc(600 * 2 ** 20);',
      scratch: `for (const name of 'abcdefghijk') fs.writeFileSync(name, Buffer.alloc(10 * 2 ** 20));`,
      processes: `await Promise.all(Array.from({ length: 80 }, () => once(spawn('sleep', ['5']), 'spawn')));`,
    };
    expect([await attempt(attempts), existsSync(join(home, 'made.txt'))]).toEqual([[], false]);
    expect(await attempt(attempts, '--unconfined')).toEqual(Object.keys(attempts));
  });

  test('reads its own file, and writes in its working folder and nowhere else', async () => {
    const writes = [
      'note.txt',
      '/note.txt',
      '/dev/note.txt',
      '/usr/bin/note.txt',
      '/program/note.txt',
      'entry.js',
    ];
    const attempts = {
      own: `fs.readFileSync('entry.js'); Buffer.alloc(200 * 2 ** 20); return spawnSync('true').status === 0;`,
      root: 'return process.getuid() === 0;',
      token: `return 'TOKEN' in process.env;`,
      ...Object.fromEntries(writes.map((path) => [path, `fs.appendFileSync('${path}', '');`])),
    };
    expect(await homeOf(user).attempt(attempts)).toEqual(['own', 'note.txt', 'entry.js']);
  });

  test.each(['SIGINT', 'SIGKILL'])(
    'dies with Milepost at %s, with all that it started and its folder',
    async (signal) => {
      const { home, start } = homeOf(user);
      const seconds = `600.${Date.now()}`;
      const child = start(
        `require('child_process').spawn('setsid', ['sleep', '${seconds}'], { detached: true }); for (;;);`,
      );
      await eventually(() => expect(processesWith(`sleep\0${seconds}`)).toHaveLength(1));
      child.kill(signal);
      await eventually(() =>
        expect([processesWith(seconds), readdirSync(join(home, 'tmp'))]).toEqual([[], []]),
      );
    },
  );
});

test.runIf(HAS_SANDBOX)("a script gets the user's own java", async () => {
  const jdk = newHome();
  mkdirSync(jdk.path('bin'), { mode: 0o755 });
  chmodSync(jdk.write('bin/java', '#!/bin/sh\necho "OwnJavaError" >&2; exit 1'), 0o755);
  const home = newHome({ PATH: `${jdk.path('bin')}:${process.env.PATH}` });
  chmodSync(home.write('my.sh', '#!/bin/sh\nexec java Main'), 0o755);
  expect((await home.run('mille bot:my.sh bot --time 30000')).err).toContain('OwnJavaError');
});

describe('with no sandbox', () => {
  const FIRST = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => line.includes('"choice"') && console.log(1));`;

  function without(bwrap) {
    const tools = newHome();
    if (bwrap) chmodSync(tools.write('bwrap', bwrap), 0o755);
    const home = newHome({ PATH: tools.path() });
    home.write('my.js', FIRST);
    return home;
  }

  test.runIf(process.platform === 'linux').each([
    ['mille bot bot:./my.js', undefined, 'apt install bubblewrap'],
    ['odds mille --bots my.js,easy --games 2', undefined, 'apt install bubblewrap'],
    [
      'tournament mille my.js easy --games 2 --out o',
      '#!/bin/sh\necho "bwrap: no namespaces" >&2; exit 1',
      'bwrap: no namespaces',
    ],
  ])('"%s" is refused until --unconfined is given', async (line, bwrap, cause) => {
    const home = without(bwrap);
    const err = expect.stringMatching(new RegExp(`${cause}.*\n.*--unconfined`));
    expect([await home.run(line), existsSync(home.path('o'))]).toEqual([{ status: 2, out: '', err }, false]);
    expect(await home.run(`${line} --unconfined --time 30000`)).toMatchObject({
      status: 0,
      err: expect.not.stringContaining('forfeit'),
    });
  });

  test('games with no program need none', async () => {
    expect((await without().run('tournament race easy normal --games 2')).status).toBe(0);
  });
});

describe.each(HAS_SANDBOX ? ['', '--unconfined'] : ['--unconfined'])(
  'a submission, with the flags "%s",',
  (flag) => {
    const PLAYS =
      'import json, sys\nfor line in sys.stdin:\n    if json.loads(line)["type"] == "choice": print(ANSWER, flush=True)\n';

    async function forfeitsOf(files, players, variables) {
      const home = newHome(variables);
      home.write('short.toml', SHORT_RACE);
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(dirname(home.path(name)), { recursive: true });
        if (text.target) symlinkSync(home.path(text.target), home.path(name));
        else home.write(name, text);
      }
      const { out, err } = await home.run(
        `tournament race ${players} easy --deck short.toml --games 2 --json --time 30000 --out o ${flag}`,
      );
      const entries = JSON.parse(out).standings.filter(({ name }) => name !== 'easy');
      const causeOf = (name) => /^ {2}(It .*)/m.exec(home.read(`o/${name}.report.txt`))?.[1];
      return { causes: Object.fromEntries(entries.map(({ name }) => [name, causeOf(name)])), err };
    }

    test("imports the real random, whatever a classmate's file is called", async () => {
      const files = {
        'class/random.py': `ANSWER = 1\nif __name__ == "__main__": exec(${JSON.stringify(PLAYS)})\n`,
        'class/ann.py': `import random\nANSWER = random.randint(1, 1)\n${PLAYS}`,
      };
      expect((await forfeitsOf(files, 'class')).causes).toEqual({ ann: undefined, random: undefined });
    });

    test('has its own modules and data in a folder, and is told of that as a lone file', async () => {
      const files = {
        'class/j.doe/main.py': `from helper import ANSWER\nopen("data/answer.txt").read()\nopen("data/debug.log", "w")\nopen("data/answer.txt", "a")\nimport getpass; getpass.getuser()\n${PLAYS}`,
        'class/j.doe/helper.py': 'ANSWER = 1',
        'class/j.doe/data/answer.txt': '1',
        'class/imports.py': 'import bob',
        'class/opens.py': 'open("notes.txt")',
        'class/bob.py': `import numberpie\n${PLAYS}`,
        'class/notes.txt': '',
        'class/linked/mine.py': 'open("link.txt")',
        'class/linked/link.txt': { target: 'class/notes.txt' },
        'class/eve.py': { target: 'class/notes.txt' },
        'class/two/a.py': '',
        'class/two/b.py': '',
      };
      const { causes, err } = await forfeitsOf(files, 'class');
      expect(causes).toEqual({
        'j.doe': undefined,
        imports: expect.stringMatching(/cannot see bob\.py.*main\.py.*bot:\.\/mine\//),
        opens: expect.stringContaining('cannot see notes.txt'),
        bob: expect.not.stringContaining('lone file'),
        linked: expect.stringContaining('No such file'),
      });
      expect(err).toContain('Left out class/two/: it holds several programs, a.py and b.py');
      expect((await forfeitsOf(files, 'bot:class/j.doe')).causes).toEqual({ 'j.doe': undefined });
    });

    test("is JavaScript of either kind, whatever the teacher's folder and colours", async () => {
      const starter = readFileSync('source/starters/player.js', 'utf8');
      const files = {
        'package.json': '{"type": "module"}',
        'class/starter.js': starter,
        'class/old.js': `require('fs');\n${starter}`,
        'class/common.cjs': `require('fs');\n${starter}`,
        'class/new.js': `import 'node:fs';\n${starter}`,
        'class/yellow.js': 'console.log("\\x1b[33m1"); setInterval(() => {}, 1000);',
      };
      const { yellow, ...others } = (await forfeitsOf(files, 'class', { FORCE_COLOR: '1' })).causes;
      expect(Object.values(others)).toEqual([undefined, undefined, undefined, undefined]);
      expect(yellow).toContain('\\x1b[33m1');
    });
  },
);
