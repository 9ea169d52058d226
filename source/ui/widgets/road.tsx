import type { ReactNode } from 'react';
import { clamp, range } from '../../engine/lists.ts';
import { round } from '../../engine/text.ts';
import { CAR, CAR_SKETCH, LARGE_CAR } from '../art/pictures.ts';
import { drawn, mirrored, type Pixels } from '../art/pixels.ts';
import { useScreenContext } from '../context.ts';
import { shorten, spaces, widthOf } from '../fit.ts';
import type { Tone } from '../theme.ts';
import { Column, Line, Span } from './text.tsx';

export interface Vehicle {
  readonly name: string;
  readonly miles: number;
  readonly tone: Tone;
  readonly backwards?: boolean;
  /** Columns by which a hit has thrown it. */
  readonly jolt?: number;
}

interface RoadProps {
  readonly cars: readonly Vehicle[];
  readonly goal: number;
  readonly width: number;
  readonly scale: 1 | 2;
}

/** Columns behind the start, for cars in reverse, and beyond the finish, for the winner. */
const RUN_OFF: number = 4;

export function roadRows(cars: number, scale: 1 | 2): number {
  return cars * (2 * scale + 1) + 2;
}

/** The largest road that fits in so many rows, if any does. */
export function roadScale(cars: number, rows: number, columns: number): 1 | 2 | undefined {
  if (rows >= roadRows(cars, 2) && columns >= 120) return 2;
  return rows >= roadRows(cars, 1) ? 1 : undefined;
}

function mileposts(goal: number, noseAt: (miles: number) => number): string {
  const step = [100, 200, 500].find((each) => goal % each === 0 && noseAt(each) - noseAt(0) >= 6) ?? goal / 2;
  return range(Math.round(goal / step) + 1).reduce((line, post) => {
    const label = String(round(post * step, 1));
    return line.padEnd(noseAt(post * step) - Math.min(label.length >> 1, RUN_OFF)) + label;
  }, '');
}

export function Road({ cars, goal, width, scale }: RoadProps): ReactNode {
  const { ascii } = useScreenContext().settings;
  const length = CAR[0].length * scale;
  const [start, finish] = [length + RUN_OFF, width - RUN_OFF - 2];
  const noseAt = (miles: number): number => Math.round(start + (miles / goal) * (finish - start));
  const track = `${spaces(start)}╎${spaces(finish - start - 1)}▀▄`;

  const lane = ({ name, miles, tone, backwards, jolt = 0 }: Vehicle): ReactNode[] => {
    const facing = (pixels: Pixels): Pixels => (backwards ? mirrored(pixels) : pixels);
    // Half blocks have no likeness in ASCII.
    const plain = scale === 1 ? CAR_SKETCH : drawn(facing(CAR), 2);
    const sprite = ascii ? plain : drawn(facing(scale === 1 ? CAR : LARGE_CAR));
    const nose = clamp((miles > goal ? width : noseAt(miles)) + jolt, length, width);
    const tag = ` ${shorten(name, 14)} `;
    const behind = nose - length > widthOf(tag) + start;
    return sprite.map((row, index) => {
      const text = index !== scale ? row : behind ? tag + row : row + tag;
      const left = index === scale && behind ? nose - length - widthOf(tag) : nose - length;
      return (
        <Line key={index}>
          <Span tone="muted">{track.slice(0, left).padEnd(left)}</Span>
          <Span tone={tone} bold>
            {text}
          </Span>
          <Span tone="muted">{track.slice(left + widthOf(text))}</Span>
        </Line>
      );
    });
  };

  return (
    <Column>
      <Line tone="muted">{mileposts(goal, noseAt).slice(0, width)}</Line>
      {cars.map((car, index) => (
        <Column key={index}>
          <Line tone="frame">{(index === 0 ? '═' : '──  ').repeat(width).slice(0, width)}</Line>
          {lane(car)}
        </Column>
      ))}
      <Line tone="frame">{'═'.repeat(width)}</Line>
    </Column>
  );
}
