import { type ReactNode, useState } from 'react';
import { clamp, sum } from '../../../../engine/lists.ts';
import { count } from '../../../../engine/text.ts';
import { directionOf } from '../../../../presentation/keys.ts';
import { useSize } from '../../../context/screen.ts';
import { chartsOf, PoolView } from '../views/lesson-views.tsx';
import { chartsIn } from '../views/pool.ts';
import { lessonKeys } from './openings.tsx';
import { type StepProps, StepScreen } from './step-screen.tsx';

/** The class's wins by order of play, for each set of rules. */
export function PoolStep(props: StepProps): ReactNode {
  const { classroom, me, goTo, showKey } = props.controls;
  const { lesson } = classroom;
  const { pools, oddsHidden } = lesson.get();
  const [back, setBack] = useState(0);
  const charts = chartsOf(lesson.get());
  const outOfSight = Math.max(0, charts.length - chartsIn(useSize().columns, charts));
  const leftOut = sum(pools.map((pool) => pool.leftOut));
  const next =
    oddsHidden && pools.some(({ game }) => game.analysis?.exact)
      ? { label: 'reveal the exact odds', run: () => lesson.hideOdds(me, false) }
      : { label: 'simulate', run: () => goTo('simulate') };
  return (
    <StepScreen
      {...props}
      next={next}
      note={leftOut > 0 ? `Left out: ${count(leftOut, 'game')}, forced or taken back.` : undefined}
      bindings={[
        showKey({ kind: 'pool' }),
        outOfSight > 0 && {
          key: 'change',
          label: 'other rules',
          run: (pressed) => setBack(clamp(back - directionOf('change', pressed), 0, outOfSight)),
        },
        ...lessonKeys(props),
      ]}
    >
      <PoolView classroom={classroom} back={Math.min(back, outOfSight)} />
    </StepScreen>
  );
}
