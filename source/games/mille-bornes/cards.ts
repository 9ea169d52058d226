export const MILES = { '25': 25, '50': 50, '75': 75, '100': 100, '200': 200 } as const;

/** The hazards, each with the remedy that cures it and the safety that prevents it. */
export const HAZARDS = {
  Stop: { remedy: 'Roll', safety: 'Right of Way' },
  'Speed Limit': { remedy: 'End of Limit', safety: 'Right of Way' },
  'Out of Gas': { remedy: 'Gasoline', safety: 'Extra Tank' },
  'Flat Tire': { remedy: 'Spare Tire', safety: 'Puncture-Proof' },
  Accident: { remedy: 'Repairs', safety: 'Driving Ace' },
} as const;

export type Distance = keyof typeof MILES;
export type Hazard = keyof typeof HAZARDS;
export type Remedy = (typeof HAZARDS)[Hazard]['remedy'];
export type Safety = (typeof HAZARDS)[Hazard]['safety'];
export type Card = Distance | Hazard | Remedy | Safety;

/** The order here is the order of a fresh deck, on which every seed's shuffle depends. */
const COPIES: Readonly<Record<Card, number>> = {
  '25': 10,
  '50': 10,
  '75': 10,
  '100': 12,
  '200': 4,
  Stop: 5,
  'Speed Limit': 4,
  'Out of Gas': 3,
  'Flat Tire': 3,
  Accident: 3,
  Roll: 14,
  'End of Limit': 6,
  Gasoline: 6,
  'Spare Tire': 6,
  Repairs: 6,
  'Right of Way': 1,
  'Extra Tank': 1,
  'Puncture-Proof': 1,
  'Driving Ace': 1,
};

export const CARDS: readonly Card[] = Object.keys(COPIES) as Card[];
export const SAFETIES: readonly Safety[] = [...new Set(Object.values(HAZARDS).map(({ safety }) => safety))];

export function isDistance(card: Card): card is Distance {
  return card in MILES;
}

export function isHazard(card: Card): card is Hazard {
  return card in HAZARDS;
}

export function isSafety(card: Card): card is Safety {
  return SAFETIES.includes(card as Safety);
}

export function cardName(card: Card): string {
  return isDistance(card) ? `${card} miles` : card;
}

/** Two or three players take out one of each hazard. */
export function copiesInDeck(seats: number, card: Card): number {
  return COPIES[card] - (seats < 4 && isHazard(card) ? 1 : 0);
}

export function deckFor(seats: number): Card[] {
  return CARDS.flatMap((card) => Array<Card>(copiesInDeck(seats, card)).fill(card));
}

export function copiesIn(cards: readonly Card[], card: Card): number {
  let copies = 0;
  for (const each of cards) if (each === card) copies++;
  return copies;
}

export function without(cards: readonly Card[], card: Card): Card[] {
  return cards.toSpliced(cards.indexOf(card), 1);
}
