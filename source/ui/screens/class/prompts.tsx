import type { ReactNode } from 'react';
import { readCode } from '../../../classroom/codes.ts';
import type { Member } from '../../../classroom/member.ts';
import { isGenericName } from '../../../classroom/names.ts';
import type { Person } from '../../../classroom/people.ts';
import { InputError } from '../../../engine/errors.ts';
import { readPlayer } from '../../../engine/players.ts';
import { shorten } from '../../../presentation/fit.ts';
import { type MenuEntry, Prompt } from '../../components/dialog.tsx';
import { useClass } from '../../context/screen.ts';
import type { Closable } from '../../input/use-keys.ts';
import { useNamesHidden } from './hidden-names.ts';
import { ListedNamePrompt } from './listed-name.tsx';

const asked: WeakSet<Person> = new WeakSet();

/** Whether somebody's name is no use, and they have not yet been asked for another. */
export function isOwedName(member: Member): boolean {
  return isGenericName(member.wanted) && !member.student?.listedAs && !member.unlisted && !asked.has(member);
}

/** The teacher may rename `other`. */
export function NamePrompt({ other, close }: Closable & { readonly other?: Person }): ReactNode {
  const { classroom, me } = useClass();
  const person = other ?? me;
  const isOwn = person === me;
  const isFirst = isOwn && isOwedName(me);
  const namesHidden = useNamesHidden();
  if (me.role === 'guest' && classroom.people.rollCall) return <ListedNamePrompt close={close} />;
  // The teacher may look at what somebody at the door has typed, before the class does.
  const typedAtDoor = 'role' in person && !person.student && !namesHidden && person.unlisted;
  const keep = (): void => {
    asked.add(person);
    if (isOwn && me.place.get().waitsFor === 'name') classroom.rename(me, me.name);
    close();
  };
  const submit = (typed: string): void => {
    if (!typed && isFirst) throw new InputError('type your name first');
    if (typed) {
      const { name, bot } = readPlayer(typed, 0);
      if (bot) throw new InputError('that name is kept for computers');
      classroom.people.rename(person, name, me);
    }
    keep();
  };
  return (
    <Prompt
      title={isOwn ? 'Your name' : 'Rename'}
      text={
        isOwn
          ? 'What shall the others call you?'
          : "The new name goes to the tables and the class's files too."
      }
      placeholder={isOwn && !isFirst ? me.name : typedAtDoor || ''}
      submit={submit}
      close={keep}
    />
  );
}

export function nameEntry(me: Member, run: () => void): MenuEntry {
  return { id: 'name', label: 'Change name', about: `you are ${shorten(me.name, 30)}`, run };
}

const REJOIN: string = 'rejoin code that was at the top of your screen.';

export function CodePrompt({ close }: Closable): ReactNode {
  const { classroom, me } = useClass();
  const isQueued = me.place.get().waitsFor !== undefined;
  const submit = (code: string): void => {
    if (isQueued && !readCode(code).rejoin) throw new InputError("a table's own code does not open the door");
    classroom.join(me, code);
    close();
  };
  const text = isQueued ? `Type the ${REJOIN}` : `Type a table's four letters, or the longer ${REJOIN}`;
  return <Prompt title="Enter a code" text={text} submit={submit} close={close} />;
}
