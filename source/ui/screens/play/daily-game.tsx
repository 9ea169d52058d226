import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Turn } from '../../../engine/match.ts';
import { shareLine } from '../../../presentation/daily-words.ts';
import { type DailyResult, dailyResultOf } from '../../../room/daily.ts';
import { sharedPars } from '../../../room/par.ts';
import { useScreenContext, useShared } from '../../context/screen.ts';
import type { PlayContext } from './context.ts';
import { Game } from './game.tsx';

/** A day's game, which ends with its par and a line to share. */
export function DailyGame({ context }: { readonly context: PlayContext }): ReactNode {
  const { host } = useScreenContext();
  const { match, history, phase } = useShared(context.access).session;
  const [found, setFound] = useState<{ readonly turn: Turn; readonly result?: DailyResult }>();
  const parOf = useMemo(() => host.inClass?.classroom.parOf ?? sharedPars(host.workers), [host]);
  useEffect(() => {
    if (phase !== 'over') return undefined;
    const wanted = new AbortController();
    dailyResultOf({ match, history }, { parOf, files: host.files }, wanted.signal).then(
      (result) => setFound({ turn: history.now, result }),
      (error) => wanted.signal.aborted || host.fail(error),
    );
    return () => wanted.abort();
  }, [match, history, phase, host, parOf]);

  const result = found?.turn === history.now ? found.result : undefined;
  const isAgain = result && result.points !== result.first.points;
  const facts = [result ? `par ${result.par}` : 'daily', isAgain && 'first try counts'];
  const afterResult = result
    ? shareLine(result)
    : 'Working out par: what the hard computer scores from your seat…';
  return <Game context={{ ...context, facts, afterResult, againLabel: 'another hand' }} />;
}
