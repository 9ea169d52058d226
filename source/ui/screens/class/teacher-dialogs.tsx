import { type ReactNode, useState } from 'react';
import type { Usage } from '../../../classroom/limits.ts';
import { LIST_DELAY_MS } from '../../../presentation/class/describe.ts';
import { shorten } from '../../../presentation/fit.ts';
import { Confirm, Picker } from '../../components/dialog.tsx';
import { Screen, useBodySize } from '../../components/screen.tsx';
import type { ClassContext, Invitation } from '../../context/host.ts';
import { useScreenContext, useShared } from '../../context/screen.ts';
import { commonEntries } from '../menus/menu-screen.tsx';
import { InvitationView } from './invitation.tsx';
import { NamePrompt, nameEntry } from './prompts.tsx';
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
  const items = classroom.usageByClient().map((usage) => ({
    id: `${usage.who} ${usage.members.length > 0}`,
    label: usage.who,
    about: usage.what,
    usage,
  }));
  const [toConfirm, setToConfirm] = useState<Usage>();
  const free = (usage: Usage): void => {
    classroom.free(me, usage);
    close();
  };
  if (toConfirm) {
    const deed = toConfirm.members.length > 0 ? 'Disconnect them all?' : 'Close all their games?';
    const text = `This may be your whole class: ${shorten(toConfirm.names.join(', '), 180)}. ${deed}`;
    return <Confirm title="Free places" text={text} yes={() => free(toConfirm)} close={close} />;
  }
  return (
    <Picker
      title="Free places"
      heading="Whose connections or abandoned games shall end?"
      items={items}
      pick={({ usage }) => (usage.names.length > 1 ? setToConfirm(usage) : free(usage))}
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
