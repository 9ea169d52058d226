import type { Sprite } from './sprite.ts';

/** From the largest to the smallest. */
export const TROPHIES: readonly Sprite[] = [
  [
    '...ooooooooooo...',
    'yyyywyyyyyyyooyyy',
    'y..ywyyyyyyyoo..y',
    'y..ywyyywyyyoo..y',
    'y..ywyywwwyyoo..y',
    '.y.yyyyywyyyoo.y.',
    '..yyywyyyyyoooy..',
    '.....yyyyyoo.....',
    '......yyyoo......',
    '.......yyo.......',
    '.......yyo.......',
    '.....yyyyyoo.....',
    '....nnnnnnnnn....',
    '....nnlllllnn....',
  ],
  ['yyywyyoyy', 'y.ywyyo.y', '.yywyyoy.', '...yyo...', '....y....', '...yyo...', '..nnnnn..'],
];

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
