import { createHash, randomInt, timingSafeEqual } from 'node:crypto';
import type { Clock } from '../../room/clock.ts';
import type { Flags } from '../command-line/request.ts';
import { isLoopback } from './address.ts';

const WORDS: readonly string[] =
  `amber bridge bumper cable canyon coast copper corner desert diesel engine ferry
  forest garage gravel harbor hill honey island jeep ladder lake lemon map meadow melon mirror motor north ocean
  orange pedal pepper piano picnic pilot planet plum radio river rocket safari salad scooter signal silver south
  spark summer sunset taxi tiger tomato tower tractor train truck tunnel valley van velvet wagon window winter`.split(
    /\s+/,
  );

/** In milliseconds: the wait before "wrong", and the time that one wrong guess takes to be forgotten. */
const PENALTY: number = 1000;
const FORGETTING: number = 200;
/** A whole class can mistype once before anybody at its address has to queue. */
const FREE_MISTAKES: number = 60;

/** Easy to read off a projector: "lemon-taxi-42". */
function newPassword(): string {
  const word = (): string => WORDS[randomInt(WORDS.length)];
  return `${word()}-${word()}-${randomInt(10, 100)}`;
}

/** The password that a server at this address asks for, if any. */
export function passwordFor(
  address: string,
  { password, open }: Pick<Flags, 'password' | 'open'>,
): string | undefined {
  return password ?? (open || isLoopback(address) ? undefined : newPassword());
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text.normalize('NFC')).digest();
}

/** Makes a checker that slows guessing down, and never locks anybody out. */
export function passwordChecker(
  password: string,
  clock: Clock,
): (address: string, guess: string) => Promise<boolean> {
  const right = digest(password);
  const forgottenAt = new Map<string, number>();
  return async (address, guess) => {
    const now = clock.now();
    for (const [each, time] of forgottenAt) if (time <= now) forgottenAt.delete(each);
    const backlog = (forgottenAt.get(address) ?? now) - now;
    const correct = timingSafeEqual(digest(guess), right);
    if (!correct) forgottenAt.set(address, now + backlog + FORGETTING);
    // The right password queues too, or a quick answer would give it away.
    const wait = Math.max(0, backlog - FREE_MISTAKES * FORGETTING) + (correct ? 0 : PENALTY);
    await new Promise<void>((resolve) => clock.after(wait, resolve));
    return correct;
  };
}
