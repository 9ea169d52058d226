import type { ReactNode } from 'react';
import { clamp, sum } from '../../engine/lists.ts';
import type { Weights } from '../../engine/options.ts';
import { percent } from '../../lab/formats.ts';
import { leftIn } from '../fit.ts';
import { directionOf } from '../keys.ts';
import type { Size } from '../size.ts';
import type { Bindings } from '../use-keys.ts';
import { List, useSelection } from '../widgets/list.tsx';
import { Panel } from '../widgets/panel.tsx';

const HEAVIEST: number = 1_000_000;

export interface WeightControls {
  readonly bindings: Bindings;
  readonly draw: (size: Size) => ReactNode;
}

/** A game's weighted outcomes, with keys to change them. */
export function useWeights(
  weights: Weights<unknown> | undefined,
  options: unknown,
  change: (options: unknown) => void,
): WeightControls {
  const cards = weights?.of(options) ?? [];
  const total = sum(cards.map((card) => card.weight));
  const items = cards.map((card) => ({ id: card.name, label: card.name, weight: card.weight }));
  const { selected, move } = useSelection(items);
  const adjust = (direction: number): void => {
    if (weights && selected)
      change(weights.with(options, selected.id, clamp(selected.weight + direction, 0, HEAVIEST)));
  };
  return {
    bindings: [
      move,
      { key: 'change', label: 'weight', run: (pressed) => adjust(directionOf('change', pressed)) },
      { key: 'speed', quiet: true, run: (pressed) => adjust(directionOf('speed', pressed)) },
    ],
    draw: ({ columns, rows }) => {
      const lines = items.map((item) => {
        const figures = ` ${String(item.weight).padStart(2)} ${percent(item.weight / total, 0).padStart(4)}`;
        return { ...item, label: leftIn(item.label, columns - 6 - figures.length) + figures };
      });
      return (
        <Panel title={weights?.title ?? ''} columns={columns} rows={rows} padding={0}>
          <List
            items={lines}
            selected={lines.find(({ id }) => id === selected?.id)}
            width={columns - 2}
            rows={rows - 2}
          />
        </Panel>
      );
    },
  };
}
