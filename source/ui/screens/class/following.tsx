import type { ReactNode } from 'react';
import type { Classroom } from '../../../classroom/classroom.ts';
import type { Shown } from '../../../classroom/console-state.ts';
import { LIST_DELAY_MS } from '../../../presentation/class/describe.ts';
import { LAB_COMING, PAUSED, voteStatus } from '../../../presentation/class/lesson-words.ts';
import { isNarrow } from '../../../presentation/fit.ts';
import { Screen } from '../../components/screen.tsx';
import { useClass, useScreenContext, useShared, useSize, useWatched } from '../../context/screen.ts';
import { type Bindings, numbered } from '../../input/use-keys.ts';
import { ShownLab } from '../lab/view.tsx';
import { Mirror } from './mirror.tsx';
import { Notice } from './views/blackboard.tsx';
import { PoolView, TablesView } from './views/lesson-views.tsx';
import { NarrowPoll } from './views/narrow-poll.tsx';
import { Poll } from './views/poll.tsx';

type Kind = Exclude<Shown['kind'], 'table'>;

interface ShownProps {
  readonly classroom: Classroom;
  /** All that differs between students, so that a few screens serve a whole class. */
  readonly vote?: number;
  readonly keys: Bindings;
}

const BEING_SHOWN: string = 'The teacher is showing this to everyone.';

function framed(title: string, keys: Bindings, body: ReactNode, message: string = BEING_SHOWN): ReactNode {
  return (
    <Screen title={title} message={{ text: message, tone: 'accent' }} bindings={keys}>
      {body}
    </Screen>
  );
}

/** It has no count of the votes so far, which would redraw every screen at every vote. */
function ShownQuestion({ classroom, vote, keys }: ShownProps): ReactNode {
  const { question, counts } = useShared(classroom.lesson);
  const size = useSize();
  if (!question) return undefined;
  const status = voteStatus(question, vote, counts !== undefined);
  const View = isNarrow(size) ? NarrowPoll : Poll;
  return framed('Question', keys, <View {...question} counts={counts} chosen={vote} />, status);
}

function TeachersLab({ classroom, keys }: ShownProps): ReactNode {
  const state = useShared(classroom.lesson.lab, LIST_DELAY_MS);
  if (!state) return framed('Odds lab', keys, <Notice text={LAB_COMING} />);
  return <ShownLab state={state} keys={keys} />;
}

function ShownScreen({ kind, ...props }: ShownProps & { readonly kind: Kind }): ReactNode {
  const { classroom, keys } = props;
  switch (kind) {
    case 'question':
      return <ShownQuestion {...props} />;
    case 'lab':
      return <TeachersLab {...props} />;
    case 'pool':
      return framed("The class's results", keys, <PoolView classroom={classroom} />);
    case 'tables':
      return framed('The tables', keys, <TablesView classroom={classroom} />);
    case 'pause':
      return framed('Paused', keys, <Notice text="Eyes on the teacher" />, PAUSED);
  }
}

/** What the teacher has put on a student's screen, unless that is a table. */
export function Following({ kind }: { readonly kind: Kind }): ReactNode {
  const { classroom, me, mirror } = useClass();
  const { lesson } = classroom;
  const { host, lastKey } = useScreenContext();
  const { question, counts } = useShared(lesson);
  const answers = kind === 'question' && !counts ? (question?.answers.length ?? 0) : 0;
  const vote = kind === 'question' ? me.place.get().vote : undefined;
  const keysWith = (answer: (digit: string) => void, quit: () => void): Bindings => [
    answers > 0 && {
      key: 'answer',
      shown: `1-${answers}`,
      label: vote === undefined ? undefined : 'change your answer',
      choices: numbered(question?.answers.map((label, index) => ({ label, isChosen: index === vote })) ?? []),
      run: answer,
    },
    { key: 'quit', run: quit },
  ];
  const keys = keysWith((digit) => Number(digit) <= answers && lesson.vote(me, Number(digit) - 1), host.quit);
  const warning = useWatched(host.warning);
  const shown = { kind, classroom, vote };
  // A shared screen has no place for advice to one person.
  if (!mirror || (warning && lastKey.advised)) return <ShownScreen {...shown} keys={keys} />;
  const nothing = (): void => {};
  const screen = <ShownScreen {...shown} keys={keysWith(nothing, nothing)} />;
  return <Mirror name={[kind, answers, vote].join()} screen={screen} bindings={keys} />;
}
