/** For each command's help: a command line and what it does. */
const EXAMPLES: readonly (readonly [line: string, does: string])[] = [
  ['race Ann Bob', 'two people race'],
  ['race Ann bot --hand --extras', 'choose your cards, against the computer'],
  ['dice --players 3 --seed 7', 'the same rolls every time'],
  ['dice Ann Bob --script rolls.txt --plain', 'a fixed game, as text'],
  ['mille Ann bot:hard', 'play the strongest computer'],
  ['deck > my-deck.toml', 'start a deck of your own'],
  ['resume', 'carry on where you left off'],
  ['replay lesson.json --auto', 'watch a saved game'],
  ['odds dice', 'is Five Dice fair?'],
  ['odds race --deck my-deck.toml --csv', "a deck's odds, for a spreadsheet"],
  ['odds mille --bots easy,normal', 'computer against computer'],
  ['serve --host 0.0.0.0', 'host the whole room'],
];

export function examplesFor(command: string): string {
  const examples = EXAMPLES.filter(([line]) => line.startsWith(command));
  return `\nExamples:\n${examples.map(([line, does]) => `  milepost ${line}\n      ${does}`).join('\n')}`;
}
