import { type Entrant, levelEntrant, programEntrant } from '../../agents/entrant.ts';
import { type Computer, nameOfComputer } from '../../engine/players.ts';
import { type Limits, ProgramFile } from './program.ts';

/** It never throws: a file that cannot be run forfeits each game, and says why. */
export function entrantFor(
  computer: Computer,
  limits: Limits,
  name: string = nameOfComputer(computer),
): Entrant {
  return typeof computer === 'string'
    ? levelEntrant(computer, name)
    : programEntrant(new ProgramFile(computer.file, limits), name);
}
