import { type ReactNode, useState } from 'react';
import { FEWEST_ANSWERS, MOST_ANSWERS, READY_QUESTIONS } from '../../../../classroom/question.ts';
import type { Question } from '../../../../engine/game.ts';
import { range } from '../../../../engine/lists.ts';
import { Picker } from '../../../components/dialog.tsx';
import { type Row, useFocus } from '../../../components/form.tsx';
import { useAttempt } from '../../../input/use-attempt.ts';
import type { Closable } from '../../../input/use-keys.ts';
import { FormScreen } from '../../menus/form-screen.tsx';
import { useControls } from './controls.ts';
import { WithStepBar } from './step-bar.tsx';

const TITLE: string = 'Ask the class';

/** Enter goes from row to row, and asks at an empty answer or after the last. */
function QuestionForm({ ask, close }: Closable & { readonly ask: (question: Question) => void }): ReactNode {
  const [typed, setTyped] = useState(range(1 + MOST_ANSWERS).map(() => ''));
  const { problem, attempt } = useAttempt();
  const rows = typed.map(
    (value, index): Row => ({
      label: index === 0 ? 'Question' : `Answer ${index}`,
      about: `Give ${FEWEST_ANSWERS} to ${MOST_ANSWERS} answers. Short ones are shown in large letters.`,
      value,
      apart: index === 1,
      field: {
        value,
        placeholder: index > FEWEST_ANSWERS ? 'another, or Enter to ask' : '',
        onChange: (text) => setTyped(typed.with(index, text)),
      },
    }),
  );
  const focus = useFocus(rows);
  const at = rows.indexOf(focus.row);
  const isLast = at === MOST_ANSWERS || (at > FEWEST_ANSWERS && !typed[at].trim());
  const submit = (): void => attempt(() => ask({ text: typed[0], answers: typed.slice(1) }));
  return (
    <FormScreen
      title={TITLE}
      heading="Your own question"
      rows={rows}
      focus={focus}
      problem={problem}
      bindings={[
        {
          key: 'submit',
          label: isLast ? 'ask' : 'next',
          run: isLast ? submit : () => focus.moveTo(rows[at + 1]),
        },
      ]}
      close={close}
    />
  );
}

/** The ready questions, starting after the one last asked, and then one to type. */
export function QuestionPicker({ close }: Closable): ReactNode {
  const { classroom, me, goTo } = useControls();
  const [isTyping, setTyping] = useState(false);
  const ask = (question: Question): void => {
    classroom.lesson.ask(me, question);
    goTo('ask');
    close();
  };
  if (isTyping) return <QuestionForm ask={ask} close={() => setTyping(false)} />;
  const from = READY_QUESTIONS.findIndex(({ text }) => text === classroom.lesson.get().question?.text) + 1;
  const items = [
    ...[...READY_QUESTIONS.slice(from), ...READY_QUESTIONS.slice(0, from)].map((question) => ({
      id: question.text,
      label: question.text,
      run: () => ask(question),
    })),
    { id: '', heading: '', label: 'Type your own', run: () => setTyping(true) },
  ];
  return (
    <WithStepBar step="ask" next="ask it">
      <Picker title={TITLE} heading="Which question?" items={items} close={close} />
    </WithStepBar>
  );
}
