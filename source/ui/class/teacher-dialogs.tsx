import { type ReactNode, useState } from 'react';
import type { Holding } from '../../classroom/holdings.ts';
import { useScreenContext, useShared } from '../context.ts';
import { shorten } from '../fit.ts';
import type { ClassContext, Invitation } from '../host.ts';
import { commonEntries } from '../screens/menu-screen.tsx';
import { Confirm, Picker } from '../widgets/dialog.tsx';
import { Screen, useBodySize } from '../widgets/screen.tsx';
import { LIST_DELAY_MS } from './describe.ts';
import { InvitationView } from './invitation.tsx';
import { NamePrompt, nameEntry } from './name-prompt.tsx';
import { useRequests } from './requests.ts';

interface DialogProps {
  readonly inClass: ClassContext;
  readonly close: () => void;
}

export function TeacherMenu({ inClass, close }: DialogProps): ReactNode {
  const { go } = useScreenContext();
  const [naming, setNaming] = useState(false);
  if (naming) return <NamePrompt inClass={inClass} close={close} />;
  const entries = [nameEntry(inClass, () => setNaming(true)), ...commonEntries(go)];
  return (
    <Picker
      title="Menu"
      heading="The class carries on meanwhile"
      items={entries}
      pick={({ run }) => run()}
      close={close}
    />
  );
}

/** Who holds several connections or tables, and one key to free them. */
export function FreePlaces({ inClass: { classroom, me }, close }: DialogProps): ReactNode {
  useShared(classroom, LIST_DELAY_MS);
  const items = classroom.holdings().map((holding) => ({
    id: `${holding.who} ${holding.members.length > 0}`,
    label: holding.who,
    about: holding.what,
    holding,
  }));
  const [doubted, setDoubted] = useState<Holding>();
  const free = (holding: Holding): void => {
    classroom.free(me, holding);
    close();
  };
  if (doubted) {
    const deed = doubted.members.length > 0 ? 'Disconnect them all?' : 'Close all their games?';
    const text = `This may be your whole class: ${shorten(doubted.names.join(', '), 180)}. ${deed}`;
    return <Confirm title="Free places" text={text} yes={() => free(doubted)} close={close} />;
  }
  return (
    <Picker
      title="Free places"
      heading="Whose connections or abandoned games shall end?"
      items={items}
      pick={({ holding }) => (holding.names.length > 1 ? setDoubted(holding) : free(holding))}
      close={close}
    />
  );
}

export function HowToJoin({
  inClass,
  invitation,
  close,
}: DialogProps & { readonly invitation: Invitation }): ReactNode {
  const { members } = useShared(inClass.classroom, LIST_DELAY_MS);
  const requests = useRequests(inClass);
  return (
    <Screen
      title="How to join"
      message={requests.message}
      facts={[`${members.length - 1} connected`]}
      bindings={[...requests.bindings, { key: 'close', run: close }]}
      otherKey={close}
    >
      <InvitationView invitation={invitation} {...useBodySize()} />
    </Screen>
  );
}
