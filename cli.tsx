import { run } from './source/cli/run.ts';
import { parseCommandLine } from './source/commands/parse.ts';
import { Lifetime } from './source/system/lifetime.ts';

async function main(lifetime: Lifetime): Promise<void> {
  try {
    await run(parseCommandLine(process.argv.slice(2)), lifetime);
  } catch (error) {
    lifetime.fail(error);
  }
}

void main(new Lifetime());
