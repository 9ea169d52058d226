import { type ReactNode, useState } from 'react';
import { leftIn, shorten, widest } from '../../presentation/fit.ts';
import { directionOf } from '../../presentation/keys.ts';
import type { Binding } from '../input/use-keys.ts';
import { windowOn } from './scroll.ts';
import { Column, Line, Span } from './text.tsx';

export interface Item {
  /** The selection follows this, so that it stays put when the list changes around it. */
  readonly id: string;
  readonly label: string;
  readonly about?: string;
  /** Starts a group, which needs no heading if this is empty. */
  readonly heading?: string;
}

export interface Selection<Each> {
  readonly selected: Each | undefined;
  readonly move: Binding;
}

export function useSelection<Each extends Item>(items: readonly Each[], first?: string): Selection<Each> {
  const [id, setId] = useState(first);
  const at = Math.max(
    0,
    items.findIndex((item) => item.id === id),
  );
  return {
    selected: items[at],
    move: {
      key: 'move',
      run: (pressed) => setId(items.at((at + directionOf('move', pressed)) % items.length)?.id),
    },
  };
}

interface ListProps {
  readonly items: readonly Item[];
  readonly selected?: Item;
  readonly width: number;
  readonly rows: number;
}

function linesOf(items: readonly Item[]): (Item | string)[] {
  return items.flatMap((item, index) => [
    ...(index > 0 && item.heading !== undefined ? [''] : []),
    ...(item.heading ? [item.heading] : []),
    item,
  ]);
}

export function rowsFor(items: readonly Item[]): number {
  return linesOf(items).length;
}

/** Scrolls to keep the selected item in sight. */
export function List({ items, selected, width, rows }: ListProps): ReactNode {
  const described = items.some((item) => item.about);
  // The labels get half of the width, and whatever the descriptions do not need.
  const most = Math.max(width >> 1, width - 5 - widest(items.map((item) => item.about ?? '')));
  const labelWidth = described ? Math.min(widest(items.map((item) => item.label)), most) : width - 4;
  return (
    <Column>
      {windowOn(linesOf(items), selected ?? '', rows).map(({ line, more }, row) => {
        if (typeof line === 'string') return <Line key={row} tone="accent">{`${more}  ${line}`}</Line>;
        const chosen = line === selected;
        const about = shorten(line.about ?? '', width - labelWidth - 5);
        return (
          <Line key={row}>
            <Span tone="accent">{chosen ? '▶' : more} </Span>
            <Span
              tone={chosen ? 'accent' : 'plain'}
              bold={chosen}
              inverse={chosen}
            >{` ${leftIn(line.label, labelWidth)} `}</Span>
            {described && <Span tone={chosen ? 'plain' : 'muted'}>{` ${about}`}</Span>}
          </Line>
        );
      })}
    </Column>
  );
}
