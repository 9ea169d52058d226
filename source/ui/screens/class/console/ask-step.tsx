import type { ReactNode } from 'react';
import { Confirm } from '../../../components/dialog.tsx';
import { askedIn, QuestionView } from '../views/lesson-views.tsx';
import { lessonKeys, toAsk, toSeat } from './openings.tsx';
import { type NextStep, type StepProps, StepScreen } from './step-screen.tsx';

function nextFor(props: StepProps): NextStep {
  const { controls, open, close } = props;
  const { classroom, me, goTo } = controls;
  const { lesson } = classroom;
  const { question, counts, round } = lesson.get();
  const reveal = (): void => {
    close();
    lesson.reveal(me);
  };
  // A reveal ends the vote, so one press too many must not spoil it.
  const revealIfReady = (): void => {
    const [answered, asked] = [lesson.answered.get(), askedIn(classroom)];
    const text = `Only ${answered} of ${asked} have answered. End the vote?`;
    if (answered < asked / 2)
      open(<Confirm title="Reveal the answers" text={text} yes={reveal} close={close} />);
    else reveal();
  };
  const carryOn = (): void => {
    classroom.show(me, undefined);
    goTo('play');
  };
  if (!question) return toAsk(props);
  if (!counts) return { label: 'reveal the answers', run: revealIfReady };
  const isPlaying = round?.tables.some((table) => classroom.get().tables.includes(table) && !table.isDone());
  return isPlaying ? { label: 'back to the games', run: carryOn } : toSeat(props);
}

/** The question, with the count of answers, and then their bars. */
export function AskStep(props: StepProps): ReactNode {
  const { classroom, showKey } = props.controls;
  const shown = classroom.lesson.get().question && ({ kind: 'question' } as const);
  return (
    <StepScreen {...props} next={nextFor(props)} bindings={[...lessonKeys(props), showKey(shown)]}>
      <QuestionView classroom={classroom} />
    </StepScreen>
  );
}
