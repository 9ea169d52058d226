#!/usr/bin/env node
import { parseCommandLine } from './source/host/command-line/parse.ts';
import { Lifetime } from './source/host/lifetime.ts';
import { run } from './source/host/run.ts';

const lifetime: Lifetime = new Lifetime();
try {
  await run(parseCommandLine(process.argv.slice(2)), lifetime);
} catch (error) {
  lifetime.fail(error);
}
