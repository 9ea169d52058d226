import {
  type Card,
  cardName,
  type Distance,
  isDistance,
  isHazard,
  isSafety,
  MILES,
} from '../../../games/mille-bornes/cards.ts';
import type { PictureName } from '../../graphics/art/cards/sketches.ts';
import type { Face } from '../cards/face.ts';

const PICTURES: Readonly<Record<Exclude<Card, Distance>, PictureName>> = {
  Stop: 'stop',
  'Speed Limit': 'limit',
  'Out of Gas': 'gauge',
  'Flat Tire': 'flat',
  Accident: 'crash',
  Roll: 'go',
  'End of Limit': 'free',
  Gasoline: 'pump',
  'Spare Tire': 'tire',
  Repairs: 'wrench',
  'Right of Way': 'way',
  'Extra Tank': 'tank',
  'Puncture-Proof': 'shield',
  'Driving Ace': 'ace',
};

export function faceOf(card: Card): Face {
  const name = cardName(card);
  if (isDistance(card)) return { name, kind: 'distance', picture: MILES[card] };
  const kind = isHazard(card) ? 'hazard' : isSafety(card) ? 'safety' : 'remedy';
  return { name, kind, picture: PICTURES[card] };
}
