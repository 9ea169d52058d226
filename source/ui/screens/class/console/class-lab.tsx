import { type ReactNode, useCallback, useEffect } from 'react';
import { SMALLEST } from '../../../../presentation/fit.ts';
import type { Plan, Route } from '../../../../room/plan.ts';
import { useShared } from '../../../context/screen.ts';
import { Lab } from '../../lab/lab.tsx';
import { useRequests } from '../requests.ts';
import { useControls } from './controls.ts';
import { WithStepBar } from './step-bar.tsx';

const NEXT: string = 'play new rules';

/** The teacher's lab, which the class can follow, and whose rules it can be given. */
export function ClassLab({ study, skipsSetup }: Extract<Route, { to: 'lab' }>): ReactNode {
  const { classroom, me, keys, showKey, goTo, setConsoleState } = useControls();
  const { lesson } = classroom;
  const { oddsHidden } = useShared(lesson);
  useShared(me.place);
  const requests = useRequests();
  const propose = useCallback((proposal: Plan) => setConsoleState({ proposal }), [setConsoleState]);
  useEffect(() => setConsoleState({ isInLab: true }), [setConsoleState]);
  return (
    <WithStepBar step="simulate" next={NEXT} needs={SMALLEST.rows}>
      <Lab
        study={study}
        back={skipsSetup ? { to: 'menu' } : undefined}
        // The class keeps the last chart while the teacher is elsewhere.
        publish={(state) => state && lesson.publishLab(me, state)}
        onRules={propose}
        giveRules={({ game, options }) => lesson.giveRules(me, game, options)}
        pressing={requests}
        exactHidden={oddsHidden}
        bindings={[
          { key: 'next', label: NEXT, kept: true, run: () => goTo('rules') },
          showKey({ kind: 'lab' }),
          ...keys,
        ]}
      />
    </WithStepBar>
  );
}
