import { clamp } from '../../engine/lists.ts';

/** How far an animation has got through the stretch between two of its points. */
export function within(progress: number, from: number, to: number): number {
  return clamp((progress - from) / (to - from), 0, 1);
}

/** On the way from one figure to another, starting and ending gently. */
export function between(from: number, to: number, share: number): number {
  return share >= 1 ? to : from + (to - from) * share * share * (3 - 2 * share);
}
