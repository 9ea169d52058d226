import { clamp } from '../../engine/lists.ts';
import { type NumberOption, valueIn, withOption } from '../../engine/options.ts';
import { sentence } from '../../engine/text.ts';
import type { Plan } from '../../room/plan.ts';
import { choiceRow, type Row } from '../widgets/form.tsx';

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

/** A row for each option that can be set on a screen. */
export function optionRows(plan: Plan, change: (plan: Plan) => void): Row[] {
  return plan.game.options.flatMap((option, index) => {
    const row = { label: option.label, about: sentence(option.about), apart: index === 0 };
    const value = valueIn(plan.options, option);
    const set = (to: unknown): void => change({ ...plan, options: withOption(plan.options, option, to) });
    if (option.kind === 'file' || option.kind === 'list') return [];
    if (option.kind !== 'number')
      return choiceRow<unknown>(row, option.kind === 'switch' ? [false, true] : option.values, value, set);
    return {
      ...row,
      value: String(value),
      change: (direction) => set(stepped(Number(value), direction, option)),
    };
  });
}
