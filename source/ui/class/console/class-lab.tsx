import { type ReactNode, useCallback } from 'react';
import type { Study } from '../../../lab/simulate.ts';
import type { LabState } from '../../../lab/state.ts';
import type { Plan } from '../../../room/plan.ts';
import { useShared } from '../../context.ts';
import type { ClassContext } from '../../host.ts';
import { Lab } from '../../lab/lab.tsx';
import { SMALLEST } from '../../size.ts';
import { useControls } from './controls.ts';
import { WithStrip } from './strip.tsx';

const NEXT: string = 'change the rules';

/** The teacher's lab, which the class can follow, and whose rules it can be given. */
export function ClassLab({
  inClass,
  study,
}: {
  readonly inClass: ClassContext;
  readonly study: Study;
}): ReactNode {
  const {
    me,
    classroom: { lesson },
  } = inClass;
  const { oddsHidden } = useShared(lesson);
  useShared(me.place);
  const { keys, showKey, goTo, setDesk } = useControls(inClass);
  // The class keeps the last picture while the teacher is elsewhere.
  const publish = useCallback(
    (state: LabState | undefined) => state && lesson.publishLab(me, state),
    [lesson, me],
  );
  const giveRules = (plan: Plan): void => {
    lesson.giveRules(me, plan.game, plan.options);
    setDesk({ proposal: plan });
  };
  return (
    <WithStrip step="simulate" next={NEXT} needs={SMALLEST.rows}>
      <Lab
        study={study}
        publish={publish}
        giveRules={giveRules}
        exactHidden={oddsHidden}
        bindings={[
          { key: 'next', label: NEXT, kept: true, run: () => goTo('rules') },
          showKey({ kind: 'lab' }),
          ...keys,
        ]}
      />
    </WithStrip>
  );
}
