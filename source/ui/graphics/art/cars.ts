import type { Sprite } from './sprite.ts';

/** What stands by a car to show its state. */
export type Sign = 'parked' | 'reversing' | 'outOfGas' | 'flat' | 'wrecked' | 'limited';

export interface CarModel {
  /** Facing right. X is the body and x its shade, G glass, t a tire, and h and i the spokes. */
  readonly sprite: Sprite;
  readonly signs: Readonly<Record<Sign, Sprite>>;
  /** For a line drawing, where O is a wheel. */
  readonly sketch: readonly string[];
  readonly wreck: readonly string[];
}

function rowsOf(drawing: string): Sprite {
  return drawing.trim().split(/\s+/);
}

function signsOf(drawing: string): CarModel['signs'] {
  const rows = drawing.split('\n').map(rowsOf);
  const at = (place: number): Sprite => rows.map((row) => row[place]);
  return { parked: at(0), reversing: at(1), outOfGas: at(2), flat: at(3), wrecked: at(4), limited: at(5) };
}

const TINY_SIGNS: CarModel['signs'] = signsOf(
  `r .y r. .o .y w
   l yy rr oo or r`,
);

const SMALL_SIGNS: CarModel['signs'] = signsOf(
  `.rrr. ..... y.ll ..o.. ..o.. .rrr.
   rwwwr .y..y .rrr .owo. .oyo. rwwwr
   .rrr. yy.yy .ror ooooo oyyor rwkwr
   ..l.. .y..y .rrr .l.l. royor .rrr.`,
);

const MEDIUM_SIGNS: CarModel['signs'] = signsOf(
  `.rrr. ..y.... y..ll. ...o... ...o.. .rrr.
   rrrrr .yy.... .yrrrr ..ooo.. .o.o.. rwwwr
   rwwwr yyyyyyy .rorro ..owo.. .ooyo. rwkwr
   rrrrr yyyyyyy .rroor .owwwo. royyoo rwwwr
   .rrr. .yy.... .rorro ooooooo roywyr .rrr.
   ..l.. ..y.... .rrrrr .l...l. .ryyr. ..l..`,
);

const LARGE_SIGNS: CarModel['signs'] = signsOf(
  `..rrr.. ...y..... y...lll. ....o.... ...r.... ..rrr..
   .rrrrr. ..yy..... .y.l...l ...ooo... ...or..r .rwwwr.
   rrrrrrr .yyyyyyyy ..rrrrrr ...owo... r.roo... rwwkwwr
   rwwwwwr yyyyyyyyy ..rorror ..owkwo.. .rooyor. rwwkwwr
   rrrrrrr .yyyyyyyy ..rroorr ..owkwo.. rooyyoor .rwwwr.
   .rrrrr. ..yy..... ..rroorr .owwwwwo. royywyor ..rrr..
   ..rrr.. ...y..... ..rorror ooooooooo roywwyor ...l...
   ...l... ......... ..RRRRRR .l.....l. .royyor. ...l...`,
);

/** By height: the first is one row high, and each is a row higher than the last. */
export const CAR_MODELS: readonly CarModel[] = [
  {
    sprite: rowsOf(`.XGGX.
                    XtXXtX`),
    signs: TINY_SIGNS,
    sketch: ['[O==O>'],
    wreck: ['/x##x\\'],
  },
  {
    sprite: rowsOf(`..XXXXXX...
                    .XGGXGGGXX.
                    rXXXXXXXXXy
                    .xttxxxttx.`),
    signs: SMALL_SIGNS,
    sketch: [' _/[][]\\__ ', "'-O-----O-'"],
    wreck: [' _O_____O_ ', "'-\\_><_/-~'"],
  },
  {
    sprite: rowsOf(`....XXXXXXX.....
                    ...XGGGXGGGX....
                    .XXXGGGXGGGGXXX.
                    rXXttXXXXXXttXXy
                    lxthitxxxxthitxl
                    ...tt......tt...`),
    signs: MEDIUM_SIGNS,
    sketch: ['    _______     ', ' __/__|____\\___ ', "'-(O)------(O)-'"],
    wreck: [' _(O)______(O)_ ', "'--.  ><   .-/\\'", '    \\_|_/\\/     '],
  },
  {
    sprite: rowsOf(`......XXXXXXXX........
                    .....XGGGXGnnGX.......
                    ....XGGGGXGooGGX......
                    .XXXXXXXXXXXXXXXXXXXX.
                    rXXXttXXXxwXXXXXttXXyy
                    rxxthitxxxxxxxxthitxxx
                    llxtihtxxxxxxxxtihtxll
                    ....tt..........tt....`),
    signs: LARGE_SIGNS,
    sketch: [
      '     __________       ',
      ' ___/____|_____\\_____ ',
      '[   _    |-      _   )',
      " '-(O)----------(O)-' ",
    ],
    wreck: [
      ' .-(O)----------(O)-. ',
      '[___   ><    ____/\\/\\ ',
      '    \\  _|_  /         ',
      '     \\/___\\/  . ,     ',
    ],
  },
  {
    sprite: rowsOf(`........XXXXXXXXXX..........
                    .......XGGGGXGnnGGX.........
                    ......XGGGGGXGnoGGGX........
                    .....XGGGGGGXGbbbGkGX.......
                    .XXXXXXXXXXXXXXXXXXXXXXXXXX.
                    rXXXXtttXXXXxwwXXXXxXtttXXyy
                    rwwwtthttwwwwwwwwwwwtthttwwX
                    xxxxtilitxxxxxxxxxxxtilitxxx
                    llxxtthttxxxxxxxxxxxtthttxll
                    .....ttt.............ttt....`),
    signs: LARGE_SIGNS,
    sketch: [
      '       ____________         ',
      '      /     |  o   \\        ',
      ' ____/______|_/|____\\______ ',
      '[    _      |-        _    )',
      " '--(O)--------------(O)--' ",
    ],
    wreck: [
      ' .--(O)--------------(O)--. ',
      '[____     ><      _____/\\/\\ ',
      '     \\    _|_    /          ',
      '      \\  / | \\  /           ',
      '       \\/_____\\/   . ,      ',
    ],
  },
];

/** The signs of a line drawing. */
export const SIGN_SKETCHES: Readonly<Record<Sign, string>> = {
  parked: '|',
  reversing: '<<',
  outOfGas: '[E]',
  flat: '/!\\',
  wrecked: '%%',
  limited: '',
};

/** A hit, from the first spark to the last. */
export const BURSTS: readonly Sprite[] = [
  rowsOf(`.y.
          ywy
          .y.`),
  rowsOf(`o..y..o
          .oyyyo.
          yywwwyy
          .oyyyo.
          o..y..o`),
  rowsOf(`r...o.o...r
          ..o.yyy.o..
          .oyywwwyyo.
          ooywwwwwyoo
          .oyywwwyyo.
          ..o.yyy.o..
          r...o.o...r`),
  rowsOf(`r.....o.....r
          ...o.....o...
          .............
          o.y.......y.o
          .............
          ...o.....o...
          r.....o.....r`),
];

export const SPARKLE: Sprite = rowsOf(`.e.
                                       ewe
                                       .e.`);
