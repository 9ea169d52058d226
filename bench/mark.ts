// npm run bench -- mark [N]: marks N distinct C++ submissions, all right, since those take the most runs.
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { range } from '../source/engine/lists.ts';
import { ENVIRONMENT, SCRATCH } from './child.ts';
import { heading, report } from './report.ts';

const STUDENTS: number = Number(process.argv[2] ?? 100);
const SOLUTIONS: readonly string[] = ['a01', 'a03', 'a04', 'a07', 'a09', 'a11', 'a14'].map((name) =>
  readFileSync(`test/fixtures/homework/solutions/${name}.cpp`, 'utf8'),
);
const CLASS: string = join(SCRATCH, 'class');
const PEAK: string = join(SCRATCH, 'peak.mjs');

async function run(command: string, ...args: string[]): Promise<{ stdout: string; stderr: string }> {
  return promisify(execFile)(command, args, { env: ENVIRONMENT, maxBuffer: Infinity });
}

async function secondsFor(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return (performance.now() - start) / 1000;
}

const sources: string[] = range(STUDENTS).map((student) => {
  const folder = join(CLASS, `Student ${student}_${1000 + student}_assignsubmission_file`);
  mkdirSync(folder, { recursive: true });
  const source = join(folder, 'dice.cpp');
  writeFileSync(source, `${SOLUTIONS[student % SOLUTIONS.length]}\nint student${student} = ${student};\n`);
  return source;
});
writeFileSync(PEAK, "process.on('exit', () => console.error('peak ' + process.resourceUsage().maxRSS));");

const waiting: Iterator<string> & Iterable<string> = sources.values();
const baseline: number = await secondsFor(() =>
  Promise.all(
    range(availableParallelism()).map(async (core) => {
      for (const source of waiting) await run('g++', '-o', join(SCRATCH, `${core}.out`), source);
    }),
  ),
);
let peak: number = 0;
const ours: number = await secondsFor(async () => {
  const mark = ['dist/cli.js', 'mark', 'dice', CLASS, '--out', join(SCRATCH, 'marks')];
  // It fails unless every game is called right.
  const { stderr } = await run(process.execPath, '--import', pathToFileURL(PEAK).href, ...mark);
  peak = Number(/^peak (\d+)/m.exec(stderr)?.[1]) / 1024;
});

heading(`${STUDENTS} C++ submissions, on ${availableParallelism()} cores`, 'g++ with no flags, on all cores');
report({ what: 'the whole class', unit: 's', ours, baseline, ratio: 1.5 });
report({
  what: 'for each student',
  unit: 'ms',
  ours: (1000 * ours) / STUDENTS,
  baseline: (1000 * baseline) / STUDENTS,
});
report({ what: "Milepost's peak memory", unit: 'MB', ours: peak });
