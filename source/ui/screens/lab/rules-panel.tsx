import type { ReactNode } from 'react';
import { clamp, sum } from '../../../engine/lists.ts';
import { fileOptionOf } from '../../../engine/options.ts';
import { percent } from '../../../lab/formats.ts';
import { type Size, widest, wrap } from '../../../presentation/fit.ts';
import type { Plan } from '../../../room/plan.ts';
import { type Focus, Form, type Row } from '../../components/form.tsx';
import { Panel } from '../../components/panel.tsx';
import { Line, Lines } from '../../components/text.tsx';

const HEAVIEST: number = 1_000_000;
/** A row's pointer, arrows and gaps, and the panel's border. */
const TRIMMINGS: number = 11;
/** Most values fit in this, so the panel keeps its width as they change. */
const VALUE_WIDTH: number = 9;
const ABOUT_ROWS: number = 2;

/** A row for each of a game's weighted outcomes. */
export function weightRows(plan: Plan, change: (plan: Plan) => void): Row[] {
  const weights = fileOptionOf(plan.game)?.weights;
  if (!weights) return [];
  const cards = weights.of(plan.options);
  const total = sum(cards.map(({ weight }) => weight));
  return cards.map(({ name, weight }) => ({
    label: name,
    about: `${weights.title}: this one comes up ${weight} in ${total} times.`,
    value: `${String(weight).padStart(2)} ${percent(weight / total, 0).padStart(4)}`,
    change: (direction) =>
      change({ ...plan, options: weights.with(plan.options, name, clamp(weight + direction, 0, HEAVIEST)) }),
  }));
}

export function rulesPanelWidth(rows: readonly Row[]): number {
  return (
    widest(rows.map(({ label }) => label)) +
    Math.max(VALUE_WIDTH, widest(rows.map(({ value }) => value))) +
    TRIMMINGS
  );
}

interface RulesPanelProps extends Size {
  readonly rules: readonly Row[];
  readonly focus: Focus;
  /** Whether it has the whole width of a narrow screen. */
  readonly narrow?: boolean;
}

export function RulesPanel({ rules, focus, columns, rows, narrow }: RulesPanelProps): ReactNode {
  const { row, typing } = focus;
  const height = Math.min(rules.length, rows - 3 - ABOUT_ROWS - (narrow ? 1 : 0));
  return (
    <Panel title="Rules" tone="accent" columns={columns} rows={rows} padding={0}>
      <Form
        rows={rules}
        focus={row}
        typed={typing?.text}
        width={columns - 2}
        height={height}
        narrow={narrow}
      />
      <Line />
      <Lines lines={wrap(row.about, columns - 4, rows - 3 - height).map((line) => ` ${line}`)} tone="muted" />
    </Panel>
  );
}
