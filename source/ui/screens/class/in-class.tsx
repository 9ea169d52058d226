import { type ReactNode, useEffect, useRef, useState } from 'react';
import { whyWaiting } from '../../../classroom/join-queue.ts';
import { shownTo, tableInView } from '../../../classroom/member.ts';
import { type GivenRules, newsOfRules } from '../../../presentation/class/lesson-words.ts';
import { shorten, wrap } from '../../../presentation/fit.ts';
import { Confirm } from '../../components/dialog.tsx';
import { Screen, useBodySize } from '../../components/screen.tsx';
import { Stack, useBanner } from '../../components/stack.tsx';
import { Lines } from '../../components/text.tsx';
import { useClass, useGivenRules, useHost, useShared } from '../../context/screen.ts';
import { WideOnly } from '../wide-only.tsx';
import { AtTable } from './at-table.tsx';
import { TeacherScreen } from './console/steps.tsx';
import { Following } from './following.tsx';
import { ListedNamePrompt } from './listed-name.tsx';
import { Lobby } from './lobby.tsx';
import { CodePrompt, NamePrompt } from './prompts.tsx';
import { Seated, Watching } from './shared-table.tsx';

/** For somebody who is connected, but not yet in the class. */
export function InJoinQueue(): ReactNode {
  const { classroom, me } = useClass();
  const { waitsFor, hold } = me.place.get();
  const { quit } = useHost();
  const { columns, rows } = useBodySize();
  const [hasCode, setHasCode] = useState(false);
  const [isRenaming, setIsRenaming] = useState(false);
  const stopRenaming = (): void => setIsRenaming(false);
  const banner = useBanner(hold ? 'WAIT' : 'LOCKED', 'accent', { columns, rows: rows - 4 });
  if (classroom.people.rollCall && (waitsFor === 'name' || isRenaming))
    return <ListedNamePrompt close={waitsFor === 'name' ? quit : stopRenaming} done={stopRenaming} />;
  if (waitsFor === 'name') return <NamePrompt close={() => {}} />;
  if (hasCode) return <CodePrompt close={() => setHasCode(false)} />;
  const lines = wrap(whyWaiting(me), columns - 2);
  return (
    <Screen
      title="At the door"
      facts={[shorten(me.name, 30)]}
      message={{ text: 'With a rejoin code you need not wait.', tone: 'muted' }}
      bindings={[
        { key: 'code', label: 'enter a rejoin code', run: () => setHasCode(true) },
        hold && { key: 'rename', label: 'another name', run: () => setIsRenaming(true) },
        { key: 'quit', run: quit },
      ]}
    >
      <Stack widestGap={3} parts={[banner, [lines.length, <Lines key="why" lines={lines} />]]} />
    </Screen>
  );
}

/** Tells a student of new rules, once their screen is their own. */
function useNewsOfRules(isTold: boolean): void {
  const { warning } = useHost();
  const given = useGivenRules();
  const told = useRef<GivenRules>(undefined);
  useEffect(() => {
    const news = isTold && newsOfRules(told.current, given);
    if (!news) return;
    told.current = given;
    warning.set(news);
  }, [given, isTold, warning]);
}

/** Somebody's place in a class comes before whatever else they have open: `children`, if anything. */
export function InClass({ children }: { readonly children?: ReactNode }): ReactNode {
  const { classroom, me, invitation, mirror } = useClass();
  const place = useShared(me.place);
  const table = tableInView(me);
  const shown = shownTo(me);
  const isMirrored =
    mirror !== undefined && !place.claim && table !== undefined && table.seatOf(me) === undefined;
  useNewsOfRules(me.role === 'guest' && !shown && !isMirrored && !place.waitsFor);
  if (place.waitsFor) return <InJoinQueue />;
  if (shown && shown.kind !== 'table') return <Following kind={shown.kind} />;
  if (place.quitting) {
    const text = 'Everybody will be disconnected. Unfinished tables are saved for next time.';
    const carryOn = (): void => me.place.set({ ...place, quitting: false });
    return <Confirm title="End the class?" text={text} yes={() => me.dismiss('')} close={carryOn} />;
  }
  if (!table && !children && invitation)
    return (
      <WideOnly title="The teacher's console">
        <TeacherScreen invitation={invitation} />
      </WideOnly>
    );
  if (!table) return children ?? <Lobby />;
  const leave = shown ? undefined : () => classroom.toLobby(me);
  const Seat = isMirrored ? Watching : mirror ? Seated : AtTable;
  return <Seat key={table.code} table={table} leave={leave} />;
}
