import { parseCommandLine } from './source/host/command-line/parse.ts';
import { Lifetime } from './source/host/lifetime.ts';
import { run } from './source/host/run.ts';

async function main(lifetime: Lifetime): Promise<void> {
  try {
    await run(parseCommandLine(process.argv.slice(2)), lifetime);
  } catch (error) {
    lifetime.fail(error);
  }
}

void main(new Lifetime());
