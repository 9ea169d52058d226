import { type Claim, mayAnswer, offerOf } from '../classroom/claims.ts';
import type { Classroom } from '../classroom/classroom.ts';
import { whyWaiting } from '../classroom/join-queue.ts';
import type { Member } from '../classroom/member.ts';
import { ASK_AGAIN, ASK_LISTED } from '../classroom/roll-call.ts';
import { InputError } from '../engine/errors.ts';
import { cleanName } from '../engine/players.ts';
import { sentence } from '../engine/text.ts';
import type { Stop } from '../room/store.ts';
import { Interrupted } from '../system/ending.ts';
import type { Console } from '../text/console.ts';
import type { KeyCommand } from '../text/game.ts';
import { abortable, readUntil, SUPERSEDED } from '../text/waiting.ts';
import { questionOf } from '../ui/screens/class/requests.ts';

/** Waits until somebody in the join queue is in the room. It throws if they go first. */
export async function admission({ place }: Member, closed: AbortSignal): Promise<void> {
  const entered = readUntil([place], () => place.get().waitsFor === undefined);
  await abortable(entered)(closed).catch(() => undefined);
  if (closed.aborted) throw new Interrupted();
}

/** Asks until they are found on the class list, or want the teacher. A pipe's lines are moves, so it is not asked. */
async function askName(classroom: Classroom, me: Member, console: Console): Promise<void> {
  if (!console.interactive)
    throw new InputError(
      'your user name is not that of one student on the class list. Connect as FIRST.LAST or under your login, or with ssh -t to be asked.',
    );
  const isNamed = (): boolean => me.place.get().waitsFor !== 'name';
  for (let question = ASK_AGAIN; !isNamed(); question = ASK_LISTED) {
    await console.write(`${question}\n`);
    const typed = await readUntil([me.place], isNamed, console.readLine);
    if (typed === undefined) throw new Interrupted();
    try {
      if (typed !== SUPERSEDED && cleanName(typed)) classroom.rename(me, cleanName(typed));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.note(sentence(error.message));
    }
  }
}

export async function waitPlainly(
  classroom: Classroom,
  me: Member,
  console: Console,
  closed: AbortSignal,
  hasCommandLine: boolean,
): Promise<void> {
  if (me.place.get().waitsFor === 'name') await askName(classroom, me, console);
  if (!me.place.get().waitsFor) return;
  const advice = '\nWith a rejoin code you need not wait: connect with join and the code.';
  console.note(whyWaiting(me) + (hasCommandLine ? advice : ''));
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
