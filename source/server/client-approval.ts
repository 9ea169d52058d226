import { type Claim, mayAnswer, offerOf } from '../classroom/claims.ts';
import type { Classroom } from '../classroom/classroom.ts';
import { LOCKED } from '../classroom/join-queue.ts';
import type { Member } from '../classroom/member.ts';
import type { Stop } from '../room/store.ts';
import { Interrupted } from '../system/ending.ts';
import type { Console } from '../text/console.ts';
import type { KeyCommand } from '../text/game.ts';
import { abortable, readUntil } from '../text/waiting.ts';
import { questionOf } from '../ui/screens/class/requests.ts';

/** Waits until somebody in the join queue is in the room. It throws if they go first. */
export async function admission({ place }: Member, closed: AbortSignal): Promise<void> {
  const entered = readUntil([place], () => place.get().waitsFor === undefined);
  await abortable(entered)(closed).catch(() => undefined);
  if (closed.aborted) throw new Interrupted();
}

export async function waitPlainly(me: Member, console: Console, closed: AbortSignal): Promise<void> {
  console.note(`${LOCKED}\nWith a rejoin code you need not wait: connect with join and the code.`);
  await admission(me, closed);
  console.note('The teacher has let you in.');
}

/** Tells a plain client of each seat that it is offered, or may give back to somebody. */
export function tellOffers({ claims }: Classroom, me: Member, console: Console): Stop {
  let told: Claim | undefined;
  const tell = (): void => {
    const claim = claims.get().find((each) => each.member === me || mayAnswer(me, each));
    if (claim && claim !== told) console.note(claim.member === me ? offerOf(claim) : questionOf(claim));
    told = claim;
  };
  tell();
  return claims.subscribe(tell);
}

export function claimCommands({ claims }: Classroom, me: Member): KeyCommand[] {
  const claim = claims.nextFor(me);
  if (!claim) return [];
  return (['grant', 'refuse'] as const).map((key) => ({
    key,
    run: () => {
      claims[key](me, claim);
      return [];
    },
  }));
}
