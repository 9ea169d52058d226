import type { Bindings } from '../../../input/use-keys.ts';
import { QuestionPicker } from './question-dialogs.tsx';
import { RoundForm } from './round-form.tsx';
import type { NextStep, StepProps } from './step-screen.tsx';

export function toAsk({ controls, open, close }: StepProps): NextStep {
  return { label: 'ask a question', run: () => open(<QuestionPicker controls={controls} close={close} />) };
}

export function toSeat({ controls, open, close }: StepProps): NextStep {
  return {
    label: 'seat everyone',
    run: () => open(<RoundForm controls={controls} step="play" close={close} />),
  };
}

/** A question or a round can be started from any step. */
export function lessonKeys(props: StepProps): Bindings {
  const { consoleState, classroom } = props.controls;
  const { counts, round } = classroom.lesson.get();
  return [
    { key: 'ask', quiet: !(consoleState.step === 'ask' && counts), run: toAsk(props).run },
    { key: 'seatEveryone', quiet: !(consoleState.step === 'play' && round), run: toSeat(props).run },
  ];
}
