import type { CardData } from '../../../games/race/cards.ts';
import type { CardPicture } from '../../graphics/art/cards/pictures.ts';
import type { Face } from '../cards/face.ts';

/** Goes by what a card does, so that a teacher's own cards get fitting pictures too. */
function pictureOf({ set, add, drive }: CardData): CardPicture {
  if (drive) return drive;
  if (add?.mpg) return add.mpg < 0 ? 'flat' : 'tire';
  if (set?.gear) return ({ park: 'stop', reverse: 'reverse', forward: 'go' } as const)[set.gear];
  if (set?.gas !== undefined) return set.gas === 0 ? 'gauge' : 'pump';
  if (add?.gas) return add.gas < 0 ? 'drop' : 'can';
  if (add?.miles) return add.miles < 0 ? 'detour' : 'tow';
  return set?.mpg ? 'air' : add?.tank ? 'tank' : 'wild';
}

export function faceOf(card: CardData): Face {
  const kind = card.target === 'opponent' ? 'hazard' : card.drive ? 'distance' : 'remedy';
  // On a narrow card, the band says whom it hits, and a hyphen lets the one long word break.
  const shortName = card.name
    .replace(/^opponent | from opponent$/, '')
    .replace(/^underinflated tires$/, 'under-inflated');
  return { name: card.name, shortName, kind, picture: pictureOf(card) };
}
