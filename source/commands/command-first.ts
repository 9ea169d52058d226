import { parseArgs } from 'node:util';
import type { Option, Command as Parser } from 'commander';

function flagsUnder(command: Parser): Option[] {
  return [...command.options, ...command.commands.flatMap(flagsUnder)];
}

/** Flags may come before the command as well as after it. Commander knows them only after, so it is moved. */
export function commandFirst(program: Parser, args: readonly string[]): string[] {
  if (!args[0]?.startsWith('-')) return [...args];
  const valued = flagsUnder(program).filter(({ required }) => required);
  const options = Object.fromEntries(valued.map((flag) => [flag.name(), { type: 'string' } as const]));
  const { tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const words = tokens.flatMap(({ kind, index }) => (kind === 'positional' ? [index] : []));
  const commandAt = (at: number): Parser | undefined =>
    program.commands.find((each) => each.name() === args[at]);
  // The value of a mistyped flag is a word too, so the command need not be the first.
  const first = words.findIndex((at) => args[at] === 'help' || commandAt(at));
  const command = commandAt(words[first]);
  if (!command) return [...args];
  const moved = words.slice(first, first + (command.commands.length > 0 ? 2 : 1));
  return [...moved.map((at) => args[at]), ...args.filter((_, at) => !moved.includes(at))];
}
