import type { Sprite } from './sprite.ts';

/** `M` is its metal, `S` the metal in shade, `G` its gleam and `P` its plinth. */
export const CUP: Sprite = [
  'SSMGMMMMSSS',
  'S.MGMMMMS.S',
  'S.MGMMMMS.S',
  '.SSMMMMSSS.',
  '....MMS....',
  '.....M.....',
  '...MMMMS...',
  '..PPPPPPP..',
];

/** For a line drawing. */
export const CUP_LINES: readonly string[] = [' .-=====-. ', '(_|     |_)', '   \\___/   ', '   _|_|_   '];
