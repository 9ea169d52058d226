import type { Settings } from '../../presentation/settings.ts';
import type { SEAT_TONES } from './paints.ts';

/** Colours go by their role. None of them is ever the only signal. */
export type Tone =
  'plain' | 'muted' | 'frame' | 'accent' | 'key' | 'good' | 'warn' | 'bad' | (typeof SEAT_TONES)[number];

/** A colour out of 256, and its name among the 16. */
export type Shade = readonly [index: number, name: string];

export interface Scheme {
  /** Every theme paints its own background, since the terminal's may be any colour. */
  readonly background: Shade;
  readonly foreground: Shade;
  readonly colors: Readonly<Record<Exclude<Tone, 'plain'>, Shade>>;
}

/** In 16 colours, grey is unreadable on many terminals, so quiet tones are dim instead. */
export const DIM: string = 'dim';

export const SCHEMES: Readonly<Record<Settings['theme'], Scheme>> = {
  dark: {
    background: [233, 'black'],
    foreground: [254, 'whiteBright'],
    colors: {
      muted: [247, DIM],
      frame: [244, DIM],
      accent: [214, 'yellow'],
      key: [81, 'cyan'],
      good: [77, 'green'],
      warn: [221, 'yellowBright'],
      bad: [203, 'redBright'],
      seat1: [45, 'cyanBright'],
      seat2: [213, 'magentaBright'],
      seat3: [149, 'greenBright'],
      seat4: [216, 'yellowBright'],
      seat5: [141, 'cyan'],
      seat6: [227, 'yellow'],
      seat7: [203, 'redBright'],
      seat8: [255, 'whiteBright'],
    },
  },
  light: {
    background: [231, 'whiteBright'],
    foreground: [234, 'black'],
    colors: {
      muted: [241, 'black'],
      frame: [243, 'black'],
      accent: [130, 'magenta'],
      key: [25, 'blue'],
      good: [28, 'blue'],
      warn: [94, 'magenta'],
      bad: [160, 'red'],
      seat1: [26, 'blue'],
      seat2: [126, 'magenta'],
      seat3: [28, 'black'],
      seat4: [130, 'red'],
      seat5: [56, 'blueBright'],
      seat6: [58, 'magenta'],
      seat7: [160, 'red'],
      seat8: [238, 'black'],
    },
  },
  contrast: {
    background: [16, 'black'],
    foreground: [231, 'whiteBright'],
    colors: {
      muted: [251, 'white'],
      frame: [251, 'white'],
      accent: [226, 'yellowBright'],
      key: [51, 'cyanBright'],
      good: [46, 'greenBright'],
      warn: [226, 'yellowBright'],
      bad: [210, 'redBright'],
      seat1: [51, 'cyanBright'],
      seat2: [226, 'yellowBright'],
      seat3: [120, 'greenBright'],
      seat4: [219, 'magentaBright'],
      seat5: [147, 'cyan'],
      seat6: [214, 'yellow'],
      seat7: [210, 'redBright'],
      seat8: [231, 'whiteBright'],
    },
  },
};
