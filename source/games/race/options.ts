import { InputError } from '../../engine/errors.ts';
import type { GameOption } from '../../engine/options.ts';
import { cardsOf, type RaceOptions, withWeight } from './course.ts';
import { whyEndless } from './deck/finish.ts';
import { writeDeckFile } from './deck/write.ts';

function reweighted(options: RaceOptions, name: string, weight: number): RaceOptions {
  const changed = withWeight(options, name, weight);
  const endless = whyEndless(changed);
  if (endless) throw new InputError(endless);
  return changed;
}

export const options: readonly GameOption<RaceOptions>[] = [
  {
    kind: 'switch',
    name: 'hand',
    label: 'Choose your cards',
    about: 'hold six cards and choose which to play',
  },
  {
    kind: 'switch',
    name: 'extras',
    label: 'Extra cards',
    about: 'add the tow truck, the detour and three more',
  },
  { kind: 'switch', name: 'score', label: 'Keep score', about: 'earn points for miles, hits and care' },
  {
    kind: 'file',
    name: 'deck',
    label: 'Own deck',
    about: 'use the race deck in this file',
    usualFile: 'my-deck.toml',
    // The reader is loaded late, so that a game with the usual deck loads no schema.
    read: async (text, file, others, warn) =>
      (await import('./deck/read.ts')).readDeckFile(text, file, others, warn),
    write: writeDeckFile,
    weights: { title: 'Card weights', of: cardsOf, with: reweighted },
  },
];
