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
