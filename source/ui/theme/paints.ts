import type { Settings } from '../../presentation/settings.ts';

/** A colour out of 256, and the one out of 16 that stands in for it. */
export type Shades = readonly [of256: number, of16: number];

const USUAL = {
  black: [16, 0],
  charcoal: [236, 0],
  grey: [243, 8],
  silver: [250, 7],
  white: [231, 15],
  cream: [230, 15],
  red: [160, 1],
  darkRed: [88, 1],
  orange: [208, 3],
  yellow: [220, 11],
  green: [34, 2],
  darkGreen: [22, 2],
  blue: [26, 4],
  darkBlue: [18, 4],
  sky: [153, 14],
  brown: [130, 3],

  /** A card that cannot be played: its paper, the grey of its picture, its bands and its writing. */
  dullPaper: [247, 7],
  dullGrey: [241, 8],
  dullBlue: [110, 7],
  dullRed: [138, 7],
  dullGreen: [108, 7],
  dullYellow: [143, 7],
  dullInk: [16, 0],

  asphalt: [238, 0],
  tire: [16, 8],
  glass: [195, 7],
  highSky: [75, 6],
  midSky: [117, 6],
  lowSky: [153, 6],
  mountain: [110, 4],
  hill: [71, 10],
  grass: [28, 2],
  felt: [22, 2],
  /** The outline of an empty place on the felt, and its label. */
  feltLine: [28, 0],
  feltLabel: [151, 0],
  wood: [94, 3],
  /** Writing on the felt, and a shadow on it. */
  chalk: [194, 0],
  feltShadow: [234, 0],
  /** The sides of a die that face away from the light. */
  ivory: [187, 7],
  darkIvory: [144, 8],
  /** Behind the winner's name. */
  night: [17, 0],
  /** The empty part of a bar or a gauge. */
  track: [236, 8],

  seat1Body: [45, 14],
  seat1Shade: [31, 6],
  seat2Body: [213, 13],
  seat2Shade: [133, 5],
  seat3Body: [149, 10],
  seat3Shade: [106, 2],
  seat4Body: [216, 11],
  seat4Shade: [173, 3],
  seat5Body: [141, 12],
  seat5Shade: [98, 4],
  seat6Body: [227, 3],
  seat6Shade: [178, 8],
  seat7Body: [203, 9],
  seat7Shade: [167, 1],
  seat8Body: [255, 15],
  seat8Shade: [248, 7],
} as const satisfies Record<string, Shades>;

/** The colours of pictures. A tone is for text on the theme's background, and a paint for anything. */
export type Paint = keyof typeof USUAL;

export const PAINTS: Readonly<Record<Settings['theme'], Readonly<Record<Paint, Shades>>>> = {
  dark: USUAL,
  light: {
    ...USUAL,
    seat8Body: [248, 8],
    seat8Shade: [244, 0],
    track: [252, 7],
    cream: [223, 7],
    // Of 16 colours, the light grey is taken by the cards that can be played.
    dullPaper: [247, 8],
    dullGrey: [241, 7],
    dullBlue: [110, 8],
    dullRed: [138, 8],
    dullGreen: [108, 8],
    dullYellow: [143, 8],
    dullInk: [16, 15],
  },
  contrast: {
    ...USUAL,
    asphalt: [236, 0],
    track: [238, 8],
    cream: [231, 15],
    seat1Body: [51, 14],
    seat2Body: [226, 11],
    seat2Shade: [178, 3],
    seat3Body: [120, 10],
    seat4Body: [219, 13],
    seat4Shade: [170, 5],
    seat5Body: [147, 6],
    seat6Body: [214, 3],
    seat6Shade: [172, 8],
    seat7Body: [210, 9],
  },
};

export const SEAT_TONES = ['seat1', 'seat2', 'seat3', 'seat4', 'seat5', 'seat6', 'seat7', 'seat8'] as const;

const SEAT_PAINTS = SEAT_TONES.map((tone) => ({ body: `${tone}Body`, shade: `${tone}Shade` }) as const);

export function seatPaints(seat: number): { readonly body: Paint; readonly shade: Paint } {
  return SEAT_PAINTS[seat % SEAT_PAINTS.length];
}
