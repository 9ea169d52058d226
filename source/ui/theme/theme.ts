import type { Settings } from '../../presentation/settings.ts';
import { PAINTS, type Paint } from './paints.ts';

export type Palette = 'none' | 16 | 256;

const SEAT_TONES = ['seat1', 'seat2', 'seat3', 'seat4', 'seat5', 'seat6', 'seat7', 'seat8'] as const;

/** Colours go by their role. None of them is ever the only signal. */
export type Tone =
  'plain' | 'muted' | 'frame' | 'accent' | 'key' | 'good' | 'warn' | 'bad' | (typeof SEAT_TONES)[number];

/** A colour out of 256, and its name among the 16. */
type Color = readonly [index: number, name: string];

interface Scheme {
  /** Every theme paints its own background, since the terminal's may be any colour. */
  readonly paper: Color;
  readonly ink: Color;
  readonly colors: Readonly<Record<Exclude<Tone, 'plain'>, Color>>;
}

/** In 16 colours, grey is unreadable on many terminals, so quiet tones are dim instead. */
const DIM: string = 'dim';

export const SCHEMES: Readonly<Record<Settings['theme'], Scheme>> = {
  dark: {
    paper: [233, 'black'],
    ink: [254, 'whiteBright'],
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
    paper: [231, 'whiteBright'],
    ink: [234, 'black'],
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
    paper: [16, 'black'],
    ink: [231, 'whiteBright'],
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

export interface Look {
  readonly color?: string;
  readonly dimColor?: boolean;
}

/** The terminal's numbers for the background, and for plain text on it. */
export interface Backdrop {
  readonly paper: number;
  readonly ink: number;
}

export interface Theme {
  /** Themes of one name look the same. */
  readonly name: string;
  readonly look: (tone: Tone) => Look;
  /** The terminal's number for a tone or a paint; undefined leaves the terminal's own colour. */
  readonly indexOf: (color: Tone | Paint) => number | undefined;
  readonly depth: Palette;
  /** Whether pictures are filled shapes. Without colour or half blocks they are line drawings. */
  readonly solid: boolean;
  /** Without colour, the terminal keeps its own. */
  readonly backdrop?: Backdrop;
}

const BASIC: readonly string[] = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
const NAMES_OF_16: readonly string[] = [...BASIC, 'gray', ...BASIC.slice(1).map((name) => `${name}Bright`)];

export function isTone(color: Tone | Paint): color is Tone {
  return !(color in PAINTS.dark);
}

function newTheme(theme: Settings['theme'], depth: Palette, ascii: boolean): Omit<Theme, 'name'> {
  const { colors, paper, ink } = SCHEMES[theme];
  const look = (tone: Tone): Look => {
    if (tone === 'plain') return {};
    if (depth === 'none') return { dimColor: theme !== 'contrast' && SCHEMES.dark.colors[tone][1] === DIM };
    const [index, name] = colors[tone];
    if (depth === 256) return { color: `ansi256(${index})` };
    return name === DIM ? { dimColor: true } : { color: name };
  };
  const numberOf = ([index, name]: Color): number => (depth === 256 ? index : NAMES_OF_16.indexOf(name));
  const indexOf: Theme['indexOf'] = (wanted) => {
    if (depth === 'none' || wanted === 'plain') return undefined;
    if (!isTone(wanted)) return PAINTS[theme][wanted][depth === 256 ? 0 : 1];
    return depth === 16 && colors[wanted][1] === DIM ? undefined : numberOf(colors[wanted]);
  };
  return {
    look,
    indexOf,
    depth,
    solid: depth !== 'none' && !ascii,
    backdrop: depth === 'none' ? undefined : { paper: numberOf(paper), ink: numberOf(ink) },
  };
}

const themes: Map<string, Theme> = new Map();

export function themeOf(
  { theme, color, ascii }: Pick<Settings, 'theme' | 'color' | 'ascii'>,
  palette: Palette,
): Theme {
  const depth = color ? palette : 'none';
  const name = `${theme} ${depth} ${ascii}`;
  if (!themes.has(name)) themes.set(name, { name, ...newTheme(theme, depth, ascii) });
  return themes.get(name) as Theme;
}

export function seatTone(seat: number): Tone {
  return SEAT_TONES[seat % SEAT_TONES.length];
}
