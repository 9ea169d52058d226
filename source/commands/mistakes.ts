import type { CommanderError, Command as Parser } from 'commander';
import { InputError } from '../engine/errors.ts';
import { listed, nameAdvice, nameFinder, nearNames, quote } from '../engine/text.ts';

function pathOf(command: Parser): string {
  return command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();
}

function flagsOf(command: Parser): string[] {
  return command
    .createHelp()
    .visibleOptions(command)
    .flatMap(({ long }) => long ?? []);
}

function commandsOf(program: Parser): Parser[] {
  return program.createHelp().visibleCommands(program);
}

function flagAdvice(typed: string, command: Parser): string {
  if (/^-\d/.test(typed)) return 'A number goes after its flag, as in "--seed 1".';
  const [flag] = typed.split('=');
  const flags = flagsOf(command);
  if (flags.includes(flag)) return `Write ${flag} with no value.`;
  const others = commandsOf(command.parent ?? command).filter((other) => flagsOf(other).includes(flag));
  if (others.length === 0 || nearNames(flag, flags).length > 0) return nameAdvice(flag, flags);
  const paths = others.map((other) => `"${pathOf(other)}"`);
  return `It goes with ${listed(paths, 'or')}.`;
}

function causeOf({ code, message }: CommanderError, command: Parser): string | undefined {
  // Commander gives the flag or the argument only in its message.
  const named = /'(.*)'/s.exec(message)?.[1] ?? '';
  switch (code) {
    case 'commander.unknownOption':
      return `unknown option '${quote(named).slice(1, -1)}'. ${flagAdvice(named, command)}`;
    case 'commander.optionMissingArgument':
      return `${named} is missing its value.`;
    case 'commander.missingArgument': {
      const about = command.registeredArguments.find((each) => each.name() === named)?.description;
      return `the ${named} is missing${about ? ` (${about})` : ''}. Write: ${pathOf(command)} ${named.toUpperCase()}`;
    }
    case 'commander.excessArguments':
      return `${quote(command.args[command.registeredArguments.length])} is a word too many. Write: ${pathOf(command)} ${command.usage()}`;
    case 'commander.conflictingOption':
      return `${message.replace(/^error: |option |'/g, '')}. Leave one out.`;
    default:
      return undefined;
  }
}

/** A mistake that commander found, in the user's terms. Its other ways to end, such as help, pass through. */
export function explained(error: CommanderError, command: Parser): Error {
  const [first] = command.args;
  // After a mistyped command, its flags are unknown too, but they are not the mistake.
  if (error.code === 'commander.unknownOption' && !command.parent && !first.startsWith('-'))
    refuseCommand(command, first);
  const cause = causeOf(error, command);
  return cause ? new InputError(`${cause}\nSee "${pathOf(command)} --help".`) : error;
}

export function refuseCommand(program: Parser, typed: string): never {
  const names = commandsOf(program).map((command) => command.name());
  throw new InputError(`a command is written in lower case: "${nameFinder('command', names)(typed)}".`);
}
