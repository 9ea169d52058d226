import type { ReactNode } from 'react';
import { clamp, sum } from '../../engine/lists.ts';
import { cardsOf, type RaceOptions, withWeight } from '../../games/race/course.ts';
import { whyEndless } from '../../games/race/deck/finish.ts';
import { percent } from '../../lab/formats.ts';
import { leftIn } from '../fit.ts';
import { directionOf } from '../keys.ts';
import type { Size } from '../size.ts';
import type { Bindings } from '../use-keys.ts';
import { List, useSelection } from '../widgets/list.tsx';
import { Panel } from '../widgets/panel.tsx';

const HEAVIEST: number = 1_000_000;

export interface Weights {
  readonly bindings: Bindings;
  readonly draw: (size: Size) => ReactNode;
}

/** The race's cards, with keys to change their weights. A deck that no car can finish with is refused. */
export function useWeights(
  options: RaceOptions | undefined,
  change: (options: RaceOptions) => void,
  refuse: (reason: string) => void,
): Weights {
  const cards = options ? cardsOf(options) : [];
  const total = sum(cards.map((card) => card.weight));
  const items = cards.map((card) => ({ id: card.name, label: card.name, weight: card.weight }));
  const { selected, move } = useSelection(items);
  const adjust = (direction: number): void => {
    if (!options || !selected) return;
    const changed = withWeight(options, selected.id, clamp(selected.weight + direction, 0, HEAVIEST));
    const endless = whyEndless(changed);
    if (endless) refuse(endless);
    else change(changed);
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
        <Panel title="Card weights" columns={columns} rows={rows} padding={0}>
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
