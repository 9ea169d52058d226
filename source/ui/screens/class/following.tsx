import type { ReactNode } from 'react';
import type { Classroom } from '../../../classroom/classroom.ts';
import type { Shown } from '../../../classroom/console-state.ts';
import { LIST_DELAY_MS } from '../../../presentation/class/describe.ts';
import { LAB_COMING, PAUSED, voteStatus } from '../../../presentation/class/lesson-words.ts';
import { Screen } from '../../components/screen.tsx';
import type { ClassContext } from '../../context/host.ts';
import { useScreenContext, useShared, useWatched } from '../../context/screen.ts';
import type { Bindings } from '../../input/use-keys.ts';
import { ShownLab } from '../lab/view.tsx';
import { Mirror } from './mirror.tsx';
import { Notice } from './views/blackboard.tsx';
import { PoolView, TablesView } from './views/lesson-views.tsx';
import { Poll } from './views/poll.tsx';

type Kind = Exclude<Shown['kind'], 'table'>;

interface ShownProps {
  readonly classroom: Classroom;
  /** All that differs between students, so that a few screens serve a whole class. */
  readonly vote?: number;
  readonly keys: Bindings;
}

interface FrameProps {
  readonly title: string;
  readonly message?: string;
  readonly keys: Bindings;
  readonly children: ReactNode;
}

function Frame({
  title,
  message = 'The teacher is showing this to everyone.',
  keys,
  children,
}: FrameProps): ReactNode {
  return (
    <Screen title={title} message={{ text: message, tone: 'accent' }} bindings={keys}>
      {children}
    </Screen>
  );
}

/** It has no count of the votes so far, which would redraw every screen at every vote. */
function ShownQuestion({ classroom, vote, keys }: ShownProps): ReactNode {
  const { question, counts } = useShared(classroom.lesson);
  if (!question) return undefined;
  return (
    <Frame title="Question" message={voteStatus(question, vote, counts !== undefined)} keys={keys}>
      <Poll {...question} counts={counts} chosen={vote} />
    </Frame>
  );
}

function ShownPool({ classroom, keys }: ShownProps): ReactNode {
  return (
    <Frame title="The class's results" keys={keys}>
      <PoolView classroom={classroom} />
    </Frame>
  );
}

function ShownTables({ classroom, keys }: ShownProps): ReactNode {
  return (
    <Frame title="The tables" keys={keys}>
      <TablesView classroom={classroom} />
    </Frame>
  );
}

function TeachersLab({ classroom, keys }: ShownProps): ReactNode {
  const state = useShared(classroom.lesson.lab, LIST_DELAY_MS);
  return state ? (
    <ShownLab state={state} bindings={keys} />
  ) : (
    <Frame title="Odds lab" keys={keys}>
      <Notice text={LAB_COMING} />
    </Frame>
  );
}

function Paused({ keys }: ShownProps): ReactNode {
  return (
    <Frame title="Paused" message={PAUSED} keys={keys}>
      <Notice text="Eyes on the teacher" />
    </Frame>
  );
}

const SCREENS: Readonly<Record<Kind, (props: ShownProps) => ReactNode>> = {
  question: ShownQuestion,
  pool: ShownPool,
  tables: ShownTables,
  lab: TeachersLab,
  pause: Paused,
};

/** What the teacher has put on a student's screen, unless that is a table. */
export function Following({
  kind,
  inClass,
}: {
  readonly kind: Kind;
  readonly inClass: ClassContext;
}): ReactNode {
  const { classroom, me, mirror } = inClass;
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
      run: answer,
    },
    { key: 'quit', run: quit },
  ];
  const keys = keysWith((digit) => Number(digit) <= answers && lesson.vote(me, Number(digit) - 1), host.quit);
  const warning = useWatched(host.warning);
  const Shows = SCREENS[kind];
  // A shared screen has no place for advice to one person.
  if (!mirror || (warning && lastKey.advised)) return <Shows classroom={classroom} vote={vote} keys={keys} />;
  const nothing = (): void => {};
  const screen = <Shows classroom={classroom} vote={vote} keys={keysWith(nothing, nothing)} />;
  return <Mirror shared={{ name: [kind, answers, vote].join(), screen }} bindings={keys} />;
}
