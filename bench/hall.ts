// npm run bench -- hall [dice|still|race|vote|all] [SECONDS]
import { playAtTables, type TablesFigures, type TablesPlan } from './hall/tables.ts';
import { joinAndVote } from './hall/vote.ts';
import { heading, report } from './report.ts';
import { longDeck } from './server.ts';

const PROGRAM: string = 'dist/cli.js';
const [scene = 'all', length = '20'] = process.argv.slice(2);
const seconds: number = Number(length);
/** Of the people in the two scenes at tables, to find how many a machine can serve. */
const share: number = Number(process.env.SHARE ?? 1);

/** A longer game of dice might be over. */
const MOST_DICE_TURNS: number = 24;

async function compare(title: string, whole: TablesPlan, megabytes: number): Promise<void> {
  const plan = {
    ...whole,
    tables: Math.ceil(share * whole.tables),
    watchers: Math.ceil(share * whole.watchers),
  };
  const ours = await playAtTables(PROGRAM, plan);
  const line = (name: keyof TablesFigures, what: string, unit: string, most?: number): void =>
    report({ what, unit, ours: ours[name], most });
  heading(`${title}, for ${plan.seconds} s${share < 1 ? `, with ${share} of the people` : ''}`, 'none');
  line('own', "one's own key, 95th percentile", 'ms', 100);
  line('others', 'the other seats, 95th percentile', 'ms', 300);
  if (plan.watchers > 0) line('watchers', 'the watchers, 95th percentile', 'ms', 500);
  line('disk', 'the disk, at worst', 'ms', 1000);
  line('peak', "the server's peak memory", 'MB', megabytes);
  line('cpu', "the server's CPU for each turn", 'ms');
  line('turns', 'turns taken', '');
}

const DICE: TablesPlan = {
  command: 'dice --players 4',
  serverFlags: [],
  tables: 250,
  seats: 4,
  interval: 1000,
  watchers: 0,
  watchedTables: 0,
  seconds: Math.min(seconds, MOST_DICE_TURNS),
};

function dice(): Promise<void> {
  return compare('1,000 people at 250 dice tables, each taking a turn a second', DICE, 1000);
}

/** What a turn costs when each seat has a screen of its own, and the server is too busy to animate. */
function still(): Promise<void> {
  return compare(
    '20 dice tables of four, with no animation',
    { ...DICE, tables: 20, looks: '--no-animation' },
    500,
  );
}

function race(): Promise<void> {
  const tables = {
    command: 'race',
    serverFlags: ['--deck', longDeck()],
    tables: 50,
    seats: 2,
    interval: 500,
  };
  const plan = { ...tables, watchers: 1000, watchedTables: 10, seconds };
  return compare('100 racing at a key a second, and 1,000 watching ten tables', plan, 700);
}

async function vote(): Promise<void> {
  const ours = await joinAndVote(PROGRAM, 1000);
  const line = (name: Exclude<keyof typeof ours, 'vote'>, what: string, unit: string, most?: number): void =>
    report({ what, unit, ours: ours[name], most });
  heading('1,000 people join, vote and are shown the result', 'none');
  line('refused', 'refused by the default limits', '', 0);
  line('joining', 'until all have come', 'ms');
  line('key', "the teacher's keys, 95th percentile", 'ms', 250);
  line('slowestKey', "the teacher's slowest key", 'ms', 1000);
  line('peak', "the server's peak memory", 'MB', 700);
  report({ what: 'until all see the question', unit: 'ms', ours: ours.vote.question, most: 1000 });
  report({ what: "one's own vote, 95th percentile", unit: 'ms', ours: ours.vote.own });
  report({ what: 'until all see the result', unit: 'ms', ours: ours.vote.result });
}

const SCENES: Readonly<Record<string, () => Promise<void>>> = { dice, still, race, vote };
if (!(scene === 'all' || scene in SCENES) || !(seconds >= 1 && seconds <= 120))
  throw new Error('Give dice, still, race, vote or all, and then from 1 to 120 seconds.');
if (!(share >= 0.2 && share <= 1)) throw new Error('SHARE is from 0.2 to 1.');
for (const [name, run] of Object.entries(SCENES)) if (scene === 'all' || scene === name) await run();
