import type { Game } from '../../../engine/game.ts';
import { clamp, range } from '../../../engine/lists.ts';
import {
  changedOptions,
  describeOption,
  faultIn,
  type GameOption,
  type ListOption,
  type NumberOption,
  optionIn,
  readList,
  readWhole,
  valueIn,
  withOption,
} from '../../../engine/options.ts';
import { sentence } from '../../../engine/text.ts';
import { GAMES } from '../../../games/index.ts';
import type { Plan } from '../../../room/plan.ts';
import { choiceRow, type Row } from '../../components/form.tsx';
import { type Host, planAt } from '../../context/host.ts';

/** Another game starts from its usual plan. */
export function gameRow(host: Host, game: Game, change: (plan: Plan) => void, suffix: string = ''): Row {
  const wording = { label: 'Game', about: `${game.title}: ${game.pitch}.` };
  const choose = (other: Game): void => change(planAt(host, other));
  return choiceRow(wording, GAMES, game, choose, ({ title }) => title + suffix);
}

/** What follows a game's title when it is played with a file of one's own. */
export function ownFileIn(game: Game, options: Plan['options']): string {
  const file = changedOptions(game, options).find(({ kind }) => kind === 'file');
  return file ? `, ${describeOption(file, options)}` : '';
}

/** The row for the number of players, where there is a choice. */
export function seatRows(plan: Plan, change: (plan: Plan) => void): Row[] {
  const { game, seats } = plan;
  const write = (count: number): string => `${count}${game.sides(count) < count ? ', in pairs' : ''}`;
  const row = choiceRow(
    { label: 'Players', about: 'How many play, counting computers.' },
    game.seatCounts,
    seats,
    (count) => change({ ...plan, seats: count }),
    write,
  );
  return game.seatCounts.length > 1 ? [row] : [];
}

/** Steps of its first digit, so that a few keys cross any range. */
function stepped(value: number, direction: number, { low, high }: NumberOption): number {
  const step = 10 ** Math.max(0, Math.floor(Math.log10(direction > 0 ? value : value - 1)));
  return clamp((Math[direction > 0 ? 'floor' : 'ceil'](value / step) + direction) * step, low, high);
}

type Setter = (value: unknown) => void;
type Behaviour = Pick<Row, 'value' | 'change' | 'enter' | 'isList'>;

const NONE: string = 'none';

/** A comma at the end is a number still to come. */
function typedSoFar(text: string): string {
  return text.replace(/,+$/, '');
}

function numberRow(option: NumberOption, value: number, set: Setter): Behaviour {
  return {
    value: String(value),
    change: (direction) => set(stepped(value, direction, option)),
    enter: (text) => set(readWhole(typedSoFar(text), option.label, option)),
  };
}

/** A step widens or narrows the gap from each seat to the next. */
function listRow(option: ListOption, list: readonly number[], seats: number, set: Setter): Behaviour {
  const full = range(Math.max(seats, list.length)).map((place) => list[place] ?? 0);
  return {
    isList: true,
    value: list.length > 0 ? full.join(',') : NONE,
    change: (direction) =>
      set(range(seats).map((place) => clamp(full[place] + direction * place, option.low, option.high))),
    enter: (text) =>
      set(
        ['', NONE].includes(text)
          ? []
          : readList(typedSoFar(text).replace(/,+/g, ','), option.label.toLowerCase(), option),
      ),
  };
}

function rowFor(option: GameOption, plan: Plan, change: (plan: Plan) => void): Row[] {
  const value = valueIn(plan.options, option);
  const set: Setter = (to) => change({ ...plan, options: withOption(plan.options, option, to) });
  const row: Pick<Row, 'label' | 'about' | 'tone'> = {
    label: option.label,
    about: sentence(option.about),
    // A house rule that is left alone stays in the background.
    tone: optionIn(plan.options, option) === undefined ? 'muted' : undefined,
  };
  switch (option.kind) {
    case 'file':
      return [];
    case 'number':
      if (option.offered) {
        const values = [...new Set([...option.offered, value as number])];
        return [choiceRow(row, values, value as number, set, option.write)];
      }
      return [{ ...row, ...numberRow(option, value as number, set) }];
    case 'list':
      return [{ ...row, ...listRow(option, value as number[], plan.seats, set) }];
    case 'switch':
      return [choiceRow<unknown>(row, [false, true], value, set)];
    default:
      return [choiceRow(row, option.values, value as string, set, (each) => option.labels?.[each] ?? each)];
  }
}

/** A row for each option that can be set on a screen. The last one says if they do not go together. */
export function optionRows(plan: Plan, change: (plan: Plan) => void): Row[] {
  const fault = faultIn(plan.game, plan.options, plan.seats);
  const rows = plan.game.options.flatMap((option) => rowFor(option, plan, change));
  return rows.map((row, index) => ({
    ...row,
    apart: index === 0,
    problem: fault && index === rows.length - 1 ? sentence(fault) : undefined,
  }));
}
