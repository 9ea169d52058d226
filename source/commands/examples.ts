import type { Example } from '../engine/game.ts';
import { GAMES, GAMES_WITH_CHOICES } from '../games/index.ts';

const EXAMPLES: readonly Example[] = [
  ...GAMES.flatMap((game) => game.examples),
  ['resume', 'carry on where you left off'],
  ['replay lesson.json --auto', 'watch a saved game'],
  ['starter python > my.py', 'start a player of your own'],
  [
    `tournament ${GAMES_WITH_CHOICES[0].id} class/ normal --out results`,
    "play a folder of students' programs",
  ],
  ['serve --host 0.0.0.0', 'host the whole room'],
];

export function examplesFor(command: string): string {
  const examples = EXAMPLES.filter(([line]) => line.startsWith(command));
  const rows = examples.map(([line, does]) => `  milepost ${line}\n      ${does}`);
  return rows.length > 0 ? `\nExamples:\n${rows.join('\n')}` : '';
}
