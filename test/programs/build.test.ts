import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { build, buildOnce, CompileError } from '../../source/programs/build.ts';
import { findSandbox } from '../../source/programs/find-sandbox.ts';
import { runs } from '../../source/programs/runs.ts';
import { submissionAt } from '../../source/programs/submission.ts';
import { newHome } from '../support/command.ts';
import { TRIES_ALL } from '../support/sample.ts';
import { canBuild, HAS_SANDBOX, SANDBOX } from '../support/sandbox.ts';

const HAS_COMPILERS = ['a.c', 'a.cpp', 'a.java'].every(canBuild);

function submissionOf(files) {
  const home = newHome();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(home.path(`work/${name}`)), { recursive: true });
    home.write(`work/${name}`, text);
  }
  return submissionAt(home.path('work'));
}

async function builtOf(files, sandbox = SANDBOX) {
  const built = await build(submissionOf(files), sandbox, { variesChance: true });
  onTestFinished(built.remove);
  return built;
}

async function take(built, count, plan = {}) {
  const taken = [];
  for await (const run of runs(built, { input: 'Ann\n', time: 30_000, ...plan }))
    if (taken.push(run) === count) break;
  return taken;
}

const outputOf = async (files) => (await take(await builtOf(files), 1))[0].output;
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

/** Each prints the clock, sleeps, prints it again, waits busily, and prints what chance gives. */
const CHANCY = {
  'a.cpp': `#include <chrono>
    #include <cstdio>
    #include <random>
    #include <thread>
    #include <sys/time.h>
    using namespace std::chrono;
    int early = rand();
    int main() {
      long start = time(0);
      std::this_thread::sleep_for(hours(1));
      system("pause");
      printf("%ld %ld ", start, system_clock::to_time_t(system_clock::now()));
      timeval day; gettimeofday(&day, 0);
      printf("%d %u %ld %ld", early, std::random_device()(), clock(), day.tv_usec);
      while (time(0) < start + 3600) {}
    }`,
  'a.py': `import os, random, time
start = int(time.time())
time.sleep(3600)
os.system("pause")
print(start, int(time.time()), random.getrandbits(30), random.Random().getrandbits(30), random.SystemRandom().getrandbits(30), end="")
while time.time() < start + 60: pass`,
  'a.js': `const start = Date.now();
    setTimeout(() => {
      process.stdout.write([start / 1000, new Date() / 1000, Math.random() * 1e9].map(Math.floor).join(' '));
      while (Date.now() < start + 3600_000);
    }, 3600_000);`,
  'a.java': `import java.util.*;
    public class Dice { public static void main(String[] words) throws Exception {
      long start = System.currentTimeMillis() / 1000;
      Thread.sleep(3600000);
      System.out.print(start + " " + System.currentTimeMillis() / 1000 + " " + new Random().nextInt(1 << 30) + " " + (int) (Math.random() * 1e9));
      while (System.currentTimeMillis() / 1000 < start + 3600) {}
    } }`,
};

describe.runIf(HAS_COMPILERS)('numbered runs', () => {
  test.runIf(process.platform === 'linux').each(Object.keys(CHANCY))(
    'the number decides the chance and the still clock of %s',
    async (name) => {
      const built = await builtOf({ [name]: CHANCY[name] });
      const [one, two] = await take(built, 2);
      expect(one).toMatchObject({ output: expect.stringMatching(/^(\d+) \1( \d+)+$/), exit: { status: 0 } });
      expect(one.output.split(' ').filter((word) => two.output.split(' ').includes(word))).toEqual([]);
      expect(await take(built, 1, { from: 2 })).toEqual([two]);
    },
  );

  test.each([
    {
      'a.js': `const { createInterface } = require('readline/promises');
        (async () => { for (const _ of 'ab') {
          const input = createInterface({ input: process.stdin });
          await new Promise((done) => setTimeout(done, 500));
          console.log(await input.question(''));
          input.close();
        } })();`,
    },
    {
      'a.c': `#include <stdio.h>
        int main() { char name[9]; for (int i = 0; i < 2; i++) { rewind(stdin); fflush(stdin); scanf("%s", name); puts(name); } }`,
    },
    ...(TRIES_ALL
      ? [
          {
            'A.java': `class A { public static void main(String[] words) {
        for (int i = 0; i < 2; i++) System.out.println(new java.util.Scanner(System.in).nextLine());
      } }`,
          },
          { 'a.js': 'process.stdout.write(require("fs").readFileSync(process.stdin.fd))' },
        ]
      : []),
  ])('the input comes as from a keyboard %#', async (files) => {
    const [{ output }] = await take(await builtOf(files), 1, { input: 'Ann\nBob\n' });
    expect(output).toBe('Ann\nBob\n');
  });

  test('a fixed seed stays, both streams come in order, and each run has its own end', async () => {
    const built = await builtOf({
      'a.c': `#include <stdio.h>
        #include <stdlib.h>
        int main() {
          char name[9]; scanf("%s", name);
          srand(42); printf("%s %d\\n", name, rand()); fputs("oh\\n", stderr);
          if (name[0] == 'F') for (;;) printf("%999d", 1);
          while (name[0] == 'L') {}
          if (name[0] == 'C') abort();
          return 3;
        }`,
    });
    const [one, two] = await take(built, 2);
    expect(one).toMatchObject({ output: expect.stringMatching(/^Ann \d+\noh\n$/), exit: { status: 3 } });
    expect(two).toEqual({ ...one, number: 2 });
    const [crash] = await take(built, 1, { input: 'C' });
    expect(crash).toMatchObject({ output: expect.stringMatching(/oh\n$/), exit: { signal: 'SIGABRT' } });
    for (const { isCut, isLate, output } of await take(built, 2, { input: 'F' }))
      expect([isCut, isLate, output.length, output[0]]).toEqual([true, false, 2 ** 20, 'F']);
    expect(await take(built, 2, { input: 'L', time: 50 })).toMatchObject([
      { isLate: true },
      { isLate: true },
    ]);
    await expect(take(built, 1, { input: 'L', signal: AbortSignal.timeout(50) })).rejects.toThrow(/timeout/);
  });
});

describe.runIf(HAS_COMPILERS)('building', () => {
  test('C++ as Visual Studio saves it, in several files', async () => {
    const output = await outputOf({
      'src/-my game.CPP': utf16(
        '#include "stdafx.h"\r\n#include <Windows.h>\r\n#include <conio.h>\r\n#include "..\\inc\\Die.h"\r\n#include "more.cpp"\r\nvoid main() { Sleep(9); printf_s("é%s%d", die(), more()); _getch(); return; }',
      ),
      'src/game_old.cpp': 'int main() {}',
      'src/die.cpp': Buffer.from('const char* die() { return "ü"; } // int main() {}', 'latin1'),
      'src/more.cpp': 'int more() { return 1; }',
      'inc/die.h': '\ufeffconst char* die();',
      'game.exe': 'MZ',
    });
    expect(output).toBe('éü1');
  });

  test.runIf(TRIES_ALL).each([
    { 'a.cpp': '#include <bits/stdc++.h>\nint main() { std::cout << std::set{1}.contains(1); }' },
    {
      'a.cpp': 'extern "C" int one();\n#include <cstdio>\nint main() { printf("%d", one()); }',
      'b.c': 'int one() { int new = 1; return new; }',
    },
    {
      'src/hw/-game (1).JAVA': utf16(
        'package hw; class First {} public class Game { static class In {} public static void main(String[] a) { System.out.print(Die.ONE); } }',
      ),
      'src/hw/Die.java':
        'package hw; public class Die { static int ONE = 1; public static void main(String[] a) {} }',
      'src/module-info.java': 'module hw {}',
    },
    {
      'game.PY': utf16('import die'),
      'die.py': Buffer.from('print(len("é"), end="")', 'latin1'),
      'x.txt': '',
    },
    {
      'a.cpp':
        '#include <iostream>\nusing namespace std;\nint main() { cout << strlen("a") + numeric_limits<unsigned>::min(); }',
    },
  ])('other homework %#', async (files) => expect(await outputOf(files)).toBe('1'));

  test('a second copy of the program, as from a zip beside the loose files, is not compiled with it', async () => {
    const main = '#include <stdio.h>\nint die(), more();\nint main() { printf("%d%d", die(), more()); }';
    const output = await outputOf({
      'main.c': main,
      'die.c': 'int die() { return 1; }',
      'dice/main.c': main,
      'dice/die.c': 'int die() { return 2; }',
      'lib/more.c': 'int more() { return 3; }',
      'lib/try.c': 'int main() {}',
    });
    expect(output).toBe('13');
  });

  test.each([
    [{ 'game.py': 'import die', 'die.py': '', 'test_game.py': 'import game' }, 'game.py'],
    [{ 'game.js': 'require("./die.js")', 'die.js': '' }, 'game.js'],
    [{ 'main.cpp': 'int main() {}', 'v1.cpp': 'int main() {}', main: '\x7fELF' }, 'main.cpp'],
    [{ 'src/a.c': 'int main() {}', 'build.sh': '#!/bin/sh' }, 'src/a.c'],
    [{ 'old/main.c': 'int main() {}', 'new/gold.c': 'int main() {}' }, 'new/gold.c'],
  ])('the file to start, of %j', (files, main) => expect(submissionOf(files).main).toBe(main));

  test('two programs that nothing tells apart', () => {
    expect(() => submissionOf({ 'a.c': 'int main() {}', 'b.c': 'int main() {}' })).toThrow('a.c and b.c');
  });

  test('a compile error has its first lines', async () => {
    const error = await builtOf({ 'a.cpp': 'int main() {\n  oops;\n}' }).catch((error) => error);
    expect(error).toBeInstanceOf(CompileError);
    expect(error.message).toMatch(/^it does not compile \(a\.cpp:2:3: error: .*oops/);
    expect(error.lines.join('\n')).toContain('oops;');
    await expect(builtOf({ 'a.c': 'int x;' })).rejects.toThrow(/main/);
    await expect(builtOf({ 'a.c': 'int die();\nint main() { die(); }' })).rejects.toThrow(/undefined/i);
  });

  test.runIf(HAS_SANDBOX)("the compiler sees none of the teacher's files", async () => {
    const secret = newHome().write('answers.h', 'int main() {}');
    await expect(builtOf({ 'a.c': `#include "${secret}"` })).rejects.toThrow(/No such file|not found/);
  });

  test("a missing or broken compiler is not the student's fault", async () => {
    const { interpreters, ...rest } = SANDBOX;
    const withCompiler = (cpp) => builtOf({ 'a.cpp': '' }, { ...rest, interpreters: { cpp } });
    await expect(withCompiler(undefined)).rejects.toThrow('apt install g++');
    await expect(withCompiler({ path: '/bin/false', needs: [] })).rejects.toThrow('does not work');
  });

  test('with no sandbox', async () => {
    const built = await builtOf({ 'a.c': 'int main() { return 7; }' }, findSandbox(true));
    expect(await take(built, 1)).toMatchObject([{ exit: { status: 7 } }]);
  });

  test('a player is built again only when it has been edited', async () => {
    const home = newHome();
    const again = () => buildOnce(submissionAt(home.path('my.py')), SANDBOX);
    home.write('my.py', '1');
    const first = await again();
    expect(await again()).toBe(first);
    home.write('my.py', '22');
    expect(await again()).not.toBe(first);
  });
});
