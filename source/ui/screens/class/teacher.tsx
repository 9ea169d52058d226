import { type ReactNode, useEffect, useState } from 'react';
import { LIST_DELAY_MS } from '../../../presentation/class/describe.ts';
import type { ClassContext, Invitation } from '../../context/host.ts';
import { useShared } from '../../context/screen.ts';
import { AskStep } from './console/ask-step.tsx';
import { useControls } from './console/controls.ts';
import { JoinStep } from './console/join-step.tsx';
import { PlayStep } from './console/play-step.tsx';
import { PoolStep } from './console/pool-step.tsx';
import { RoundForm } from './console/round-form.tsx';

const SCREENS = { join: JoinStep, ask: AskStep, play: PlayStep, pool: PoolStep } as const;

interface TeacherScreenProps {
  readonly inClass: ClassContext;
  readonly invitation: Invitation;
}

/** The teacher's console: the step of the lesson that it is at, or a dialog in its place. */
export function TeacherScreen({ inClass, invitation }: TeacherScreenProps): ReactNode {
  useShared(inClass.classroom, LIST_DELAY_MS);
  useShared(inClass.classroom.lesson, LIST_DELAY_MS);
  const controls = useControls(inClass);
  const [dialog, setDialog] = useState<ReactNode>();
  const { setConsoleState } = controls;
  const { step, isInLab } = controls.consoleState;
  useEffect(() => void (isInLab && setConsoleState({ isInLab: false })), [isInLab, setConsoleState]);
  if (dialog) return dialog;
  if (step === 'rules')
    return (
      <RoundForm controls={controls} step={step} close={() => controls.setConsoleState({ step: 'pool' })} />
    );
  const Step = SCREENS[step];
  return (
    <Step controls={controls} invitation={invitation} open={setDialog} close={() => setDialog(undefined)} />
  );
}
