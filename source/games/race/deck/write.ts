import { BUILT_IN_CARDS, type CardData } from '../cards.ts';
import { cardsOf, type RaceOptions } from '../course.ts';
import { writeNumber } from './ambiguous.ts';

const EXAMPLE: CardData = {
  name: 'flat tire',
  weight: 2,
  target: 'opponent',
  set: { gear: 'park' },
  add: { mpg: -2 },
  points: 50,
};

const CARD_GUIDE: string = `# A card of your own. Its effects happen in the order set, add, drive.
#   target  "self" or "opponent"
#   set     gear ("park", "reverse", "forward"), gas (a number or "full"), mpg (a number or "normal")
#   add     gas, miles, mpg, tank
#   drive   miles to drive
#   points  what it earns with --score`;

function toml(value: unknown): string {
  if (typeof value === 'number') return writeNumber(value);
  return typeof value === 'object' && value ? `{ ${assignments(value).join(', ')} }` : JSON.stringify(value);
}

function assignments(table: object): string[] {
  return Object.entries(table).flatMap(([key, value]) =>
    value === undefined ? [] : [`${key} = ${toml(value)}`],
  );
}

function noted(line: string, note: string): string {
  return `${line.padEnd(32)}# ${note}`;
}

function weightLine({ name, weight, target, set, add, drive }: CardData, stated: boolean): string {
  const usual = BUILT_IN_CARDS.find((card) => card.name === name)?.weight;
  const line = weight > 0 || stated ? `"${name}" = ${weight}` : `# "${name}" = ${usual}`;
  return noted(line, `${target}: ${assignments({ set, add, drive }).join(', ')}`);
}

/** A commented deck file for these options. */
export function writeDeckFile(options: RaceOptions): string {
  const { car, race, weights, card } = options.deck;
  const block = (own: CardData): string[] => ['[[card]]', ...assignments(own)];
  return [
    '# A deck for Road Race. Play it with: milepost race --deck FILE',
    '# Every key is optional.',
    '',
    '[car]',
    `mpg = ${car.mpg}`,
    noted(`tank = ${car.tank}`, 'gallons'),
    noted(
      `${car.start_gas === undefined ? '# ' : ''}start_gas = ${car.start_gas ?? car.tank}`,
      'left out: a full tank',
    ),
    '',
    '[race]',
    noted(`goal = ${toml(race.goal)}`, 'the first car over this many miles wins'),
    noted(`stop_at_start_line = ${race.stop_at_start_line}`, 'true: no car goes behind mile 0'),
    '',
    "# A card's chance is its weight over the sum of all weights; 0 removes it.",
    '# The last five come with --extras, or with a weight here.',
    '[weights]',
    ...cardsOf(options)
      .slice(0, BUILT_IN_CARDS.length)
      .map((each) => weightLine(each, each.name in weights)),
    '',
    CARD_GUIDE,
    ...(card.length > 0
      ? card.flatMap((own) => ['', ...block(own)])
      : ['', ...block(EXAMPLE).map((line) => `# ${line}`)]),
    '',
  ].join('\n');
}
