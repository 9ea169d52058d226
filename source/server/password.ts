import { createHash, randomInt, timingSafeEqual } from 'node:crypto';
import type { Flags } from '../commands/request.ts';
import { range } from '../engine/lists.ts';
import type { Clock } from '../room/clock.ts';
import { isLoopback } from './address.ts';

/** 256 words that are easy to spell, of five letters at most. */
export const WORDS: readonly string[] = `
  acorn actor agent album amber angle apple apron arrow atlas award bacon badge bagel baker banjo barn basil
  bean bell bench bike bird blue boat bone book boot box brave bread brick broom brush bus cabin cable cake
  camel camp candy canoe cargo cat chain chair chalk chess chin city clay cliff clock cloud clown coach
  coast coat cocoa coin comet coral corn cow crab crane cream crown cube cup daisy dance desk dish dog door
  dream drum duck eagle earth echo egg elbow farm fence fern ferry field film fire fish flag flute foam fog
  fork fox frog frost fruit game gate ghost giant gift glass globe glove goat gold golf goose grape grass
  green hat hawk hedge hill honey hook horse hotel house ice igloo ink ivy jam jar jazz jeep jelly juice
  kayak key king kite kiwi koala lake lamp lane leaf lemon lime lion lunch magic mango map maple mask melon
  milk mint moon moss motor mouse movie mug music nest north nurse nut oak oasis ocean olive onion opera
  otter oven owl paint panda paper park party pasta path peach pearl pen piano pilot pink pizza plant plate
  plum pond pony pool puppy queen quiz radio raft raven rice ring river robin robot rock roof rope ruby
  salad salt sand scarf seed shark sheep shell ship shirt silk sky sled smile snail snake snow soap sock
  sofa song soup south spark spoon stamp star stone storm sugar swan table taxi tent tiger toast torch tower
  town train tree truck tulip van
`
  .trim()
  .split(/\s+/);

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
