import type { Setup, Topic } from '../../engine/game.ts';
import { count } from '../../engine/text.ts';
import { HAZARDS } from './cards.ts';
import { LONG_TRIP, tripFor } from './rules.ts';
import { POINTS, WINNING_TOTAL } from './score.ts';
import { type MilleOptions, sidesFor } from './state.ts';

export function guide({ seats, options: { hands } = {} }: Omit<Setup<MilleOptions>, 'first'>): Topic[] {
  const ending = hands
    ? `The highest total after ${count(hands, 'hand')} wins, and a tie plays another.`
    : `Hands go on until a side has ${WINNING_TOTAL} points.`;
  const trip = tripFor(seats);
  const mayExtend = trip < LONG_TRIP;
  const extensionPoints = `${POINTS.extension} to the caller if it gets there, or else to each other side`;
  const topics: (Topic | false)[] = [
    {
      heading: 'The aim',
      text: [
        `Each turn you draw a card, then play or discard one. Play a Roll to get going, then distance cards to reach exactly ${trip} miles. Only two 200s a hand. ${ending}`,
        ...(sidesFor(seats) < seats ? ['Partners share one car and one score, but not their cards.'] : []),
      ],
    },
    {
      heading: 'Hazards, their remedies and their safeties',
      text: [
        ...Object.entries(HAZARDS).map(
          ([hazard, { remedy, safety }]) => [hazard, `${remedy} cures it, ${safety} prevents it`] as const,
        ),
        'A hazard stops an opponent who is rolling; after the remedy they need a Roll again. A Speed Limit lands at any time, and allows only 25s and 50s.',
        'A safety protects you for the whole hand and gives you another turn. With Right of Way you never need a Roll.',
      ],
    },
    {
      heading: 'Coup fourre',
      text: [
        `Hold a safety back: if its hazard is played on you, the safety answers by itself, earns ${POINTS.coup} more, and makes it your turn. A star marks such a safety.`,
      ],
    },
    mayExtend && {
      heading: 'Extension',
      text: [
        `On reaching ${trip} you may end the hand, or bet on an extension, which makes the trip ${LONG_TRIP} for everyone.`,
      ],
    },
    {
      heading: 'Points',
      text: [
        ['each mile', '1'],
        ['each safety', `${POINTS.safety}, and ${POINTS.allSafeties} more for all four`],
        ['each coup fourre', `${POINTS.coup} more`],
        ['trip completed', `${POINTS.trip}`],
        ['delayed action', `${POINTS.delayedAction}: completed with the deck empty`],
        ['safe trip', `${POINTS.safeTrip}: completed with no 200`],
        ['shutout', `${POINTS.shutout}: completed before any opponent drove`],
        ...(mayExtend ? [['extension', extensionPoints] as const] : []),
      ],
    },
  ];
  return topics.filter((topic) => topic !== false);
}
