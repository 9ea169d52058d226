import { createHash, randomInt, timingSafeEqual } from 'node:crypto';
import type { Flags } from '../commands/request.ts';
import { range } from '../engine/lists.ts';
import type { Clock } from '../room/clock.ts';
import { isLoopback } from './address.ts';
import { WORDS } from './password-words.ts';

/** In milliseconds: the wait before "wrong", and the time that one wrong guess takes to be forgotten. */
const PENALTY: number = 1000;
const FORGETTING: number = 200;
/** A whole class can mistype once before anybody at its address has to queue. */
const FREE_MISTAKES: number = 60;
/** In milliseconds: the longest queue. A guesser may share the class's address, and must not keep it out. */
const LONGEST_QUEUE: number = 3000;

/**
 * Easy to read off a projector: "lemon-taxi-frog-map-42". So short a queue lets a guesser try as fast as the
 * server shakes hands. At 1,000 a second for eight hours, the chance of a hit is under 1 in 10,000.
 */
function newPassword(): string {
  return [...range(4).map(() => WORDS[randomInt(WORDS.length)]), randomInt(10, 100)].join('-');
}

/** The password that a server at this address asks for, if any. A lesson keeps the one that was `madeUp` for it. */
export function passwordFor(
  address: string,
  { password, open }: Pick<Flags, 'password' | 'open'>,
  madeUp?: string,
): string | undefined {
  return password ?? (open || isLoopback(address) ? undefined : (madeUp ?? newPassword()));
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
  const free = FREE_MISTAKES * FORGETTING;
  const forgottenAt = new Map<string, number>();
  return async (address, guess) => {
    const now = clock.now();
    for (const [each, time] of forgottenAt) if (time <= now) forgottenAt.delete(each);
    const backlog = (forgottenAt.get(address) ?? now) - now;
    const correct = timingSafeEqual(digest(guess), right);
    if (!correct) forgottenAt.set(address, now + Math.min(backlog + FORGETTING, free + LONGEST_QUEUE));
    // The right password queues too, or a quick answer would give it away.
    const wait = Math.max(0, backlog - free) + (correct ? 0 : PENALTY);
    await new Promise<void>((resolve) => clock.after(wait, resolve));
    return correct;
  };
}
