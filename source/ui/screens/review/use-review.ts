import { useEffect, useState } from 'react';
import type { Match, Turn } from '../../../engine/match.ts';
import { type Review, reviewOf } from '../../../review/review.ts';
import { useHost } from '../../context/screen.ts';

/** A record always gives the same review, so a final one serves every screen that opens it later. */
const finals: WeakMap<Turn, Review> = new WeakMap();

/** The review of the game that ends at this turn. It sharpens until it is final. */
export function useReview(match: Match, last: Turn): Review | undefined {
  const { workers, clock, fail } = useHost();
  const [review, setReview] = useState(finals.get(last));
  // biome-ignore lint/correctness/useExhaustiveDependencies: a seat that changes hands changes no figure
  useEffect(() => {
    let stopped = false;
    const follow = async (): Promise<void> => {
      for await (const better of reviewOf(match, last, workers)) {
        if (better.isFinal) finals.set(last, better);
        if (stopped) return;
        setReview(better);
        // Keys and other clients need this thread too.
        if (!better.isFinal) await new Promise<void>((resolve) => clock.whenIdle(0, resolve));
      }
    };
    if (!finals.has(last)) follow().catch(fail);
    return () => {
      stopped = true;
    };
  }, [last]);
  return review;
}
