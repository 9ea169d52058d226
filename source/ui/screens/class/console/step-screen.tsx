import type { ReactNode } from 'react';
import type { Classroom } from '../../../../classroom/classroom.ts';
import { nameOfShown } from '../../../../classroom/console-state.ts';
import { graphemes, grouped } from '../../../../engine/text.ts';
import { GAMES } from '../../../../games/index.ts';
import { holderOf } from '../../../../presentation/class/hidden-names.ts';
import { firstFitting, fitting, shorten } from '../../../../presentation/fit.ts';
import { createStore, type Watchable } from '../../../../room/store.ts';
import { type Message, Screen } from '../../../components/screen.tsx';
import { type Invitation, planAt } from '../../../context/host.ts';
import { useScreenContext, useSize, useWatched } from '../../../context/screen.ts';
import type { Bindings } from '../../../input/use-keys.ts';
import type { Dialogs } from '../../use-dialog.tsx';
import { PeopleScreen } from '../people.tsx';
import { useRequests } from '../requests.ts';
import type { Controls } from './controls.ts';
import { ConsoleHelp, FreePlaces, HowToJoin, TeacherMenu } from './dialogs.tsx';
import { WithStepBar } from './step-bar.tsx';

export interface StepProps extends Dialogs {
  readonly controls: Controls;
  readonly invitation: Invitation;
}

/** The natural thing to do next. */
export interface NextStep {
  readonly label: string;
  readonly run: () => void;
}

interface StepScreenProps extends StepProps {
  readonly next: NextStep;
  readonly bindings: Bindings;
  /** Said when there is nothing more pressing. */
  readonly note?: string;
  readonly children: ReactNode;
}

const NO_TROUBLE: Watchable<undefined> = createStore(undefined);

/** A path that is too long keeps its end, which says most. */
function whereFilesAre(path: string, columns: number): string {
  const start = "The class's files: ";
  const end = fitting(graphemes(path).reverse(), columns - start.length - 2).reverse();
  return firstFitting(columns - 1, start + path, `${start}…${end.join('')}`);
}

function newsOf(classroom: Classroom): Message | undefined {
  const { shown } = classroom.get();
  const { namesHidden } = classroom.console.get();
  const limit = classroom.limitReached();
  if (limit) {
    const most = classroom.usageByClient().at(0);
    return {
      text: `Full: ${most ? `${shorten(holderOf(most, namesHidden), 32)} holds ${most.what}` : `the limit is ${limit}`}.`,
      tone: 'warn',
    };
  }
  if (shown?.kind === 'pause') return { text: 'Everyone is paused.', tone: 'warn' };
  return shown && { text: `Everyone sees ${nameOfShown(shown)}, and the other games wait.`, tone: 'warn' };
}

/** The frame of a step: the step bar, the news, and the keys that work at every step. */
export function StepScreen({ next, bindings, note, children, ...step }: StepScreenProps): ReactNode {
  const { controls, invitation, open, close } = step;
  const { host, go } = useScreenContext();
  const { classroom, consoleState, results } = controls;
  const { columns } = useSize();
  const trouble = useWatched(results?.trouble ?? NO_TROUBLE);
  const usual: Message = trouble
    ? { text: `The class's files are not being saved: ${trouble}.`, tone: 'bad' }
    : {
        text: note ?? (results && consoleState.step !== 'ask' ? whereFilesAre(results.path, columns) : ''),
        tone: 'muted',
      };
  const requests = useRequests();
  const isFull = classroom.limitReached() !== undefined;
  const quiet = consoleState.step !== 'join';
  return (
    <WithStepBar step={consoleState.step} next={next.label}>
      <Screen
        title="Your class"
        facts={[
          classroom.people.joinQueue.get().locked && 'locked',
          classroom.lesson.get().oddsHidden && 'odds hidden',
          consoleState.namesHidden && consoleState.step !== 'join' && 'names hidden',
          `${grouped(classroom.get().members.length - 1)} connected`,
          trouble && 'FILES NOT SAVED',
        ]}
        message={requests.message ?? newsOf(classroom) ?? usual}
        bindings={[
          ...requests.bindings,
          { key: 'next', kept: true, ...next },
          {
            key: 'free',
            quiet: !isFull,
            run: () => classroom.usageByClient().length > 0 && open(<FreePlaces close={close} />),
          },
          ...bindings,
          { key: 'large', quiet, run: () => open(<HowToJoin close={close} invitation={invitation} />) },
          { key: 'newTable', quiet, run: () => go({ to: 'newTable', plan: planAt(host, GAMES[0]) }) },
          { key: 'switch', label: 'people', run: () => open(<PeopleScreen close={close} />) },
          ...controls.keys,
          { key: 'menu', quiet, run: () => open(<TeacherMenu close={close} />) },
          { key: 'help', label: 'keys', run: () => open(<ConsoleHelp close={close} />) },
          { key: 'quit', run: host.quit },
        ]}
      >
        {children}
      </Screen>
    </WithStepBar>
  );
}
