import { sentence } from '../../engine/text.ts';
import { isOn, type Plan, withVariant } from '../../room/plan.ts';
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

export function variantRows(plan: Plan, change: (plan: Plan) => void): Row[] {
  return plan.game.variants.map(({ name, label, about }, index) =>
    choiceRow(
      { label, about: sentence(about), apart: index === 0 },
      [false, true],
      isOn(plan.options, name),
      (on) => change({ ...plan, options: withVariant(plan.options, name, on) }),
    ),
  );
}
