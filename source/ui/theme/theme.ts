import type { BoxProps } from 'ink';
import { type Context, createContext, useContext } from 'react';
import { type Settings, USUAL_SETTINGS } from '../../presentation/settings.ts';
import { PAINTS, type Paint, SEAT_TONES } from './paints.ts';

export type Palette = 'none' | 16 | 256;

/** Colours go by their role. None of them is ever the only signal. */
export type Tone =
  'plain' | 'muted' | 'frame' | 'accent' | 'key' | 'good' | 'warn' | 'bad' | (typeof SEAT_TONES)[number];

/** A role, or a picture's paint. */
export type Color = Tone | Paint;

/** A colour out of 256, and its name among the 16. */
type Shade = readonly [index: number, name: string];

interface Scheme {
  /** Every theme paints its own background, since the terminal's may be any colour. */
  readonly background: Shade;
  readonly foreground: Shade;
  readonly colors: Readonly<Record<Exclude<Tone, 'plain'>, Shade>>;
}

/** In 16 colours, grey is unreadable on many terminals, so quiet tones are dim instead. */
const DIM: string = 'dim';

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

export interface Look {
  readonly color?: string;
  readonly dimColor?: boolean;
}

/** The terminal's numbers for the background, and for plain text on it. */
export interface Backdrop {
  readonly background: number;
  readonly foreground: number;
}

export interface Theme {
  /** Themes of one name look the same. */
  readonly name: string;
  /** As Ink's props. */
  readonly look: (color: Color) => Look;
  /** The terminal's number for a tone or a paint; undefined leaves the terminal's own colour. */
  readonly indexOf: (color: Color) => number | undefined;
  readonly depth: Palette;
  readonly isAscii: boolean;
  /** Whether pictures are filled shapes. Without colour or half blocks they are line drawings. */
  readonly solid: boolean;
  /** Without colour, the terminal keeps its own. */
  readonly backdrop?: Backdrop;
}

const BASIC: readonly string[] = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
const NAMES_OF_16: readonly string[] = [...BASIC, 'gray', ...BASIC.slice(1).map((name) => `${name}Bright`)];

/** As a box's background, it covers what is behind with the terminal's own. */
export const CLEAR: string = 'clear';

/** The terminal's number for a look's colour. */
export function numberOfColor(color: string | undefined): number | undefined {
  if (color?.startsWith('ansi256')) return Number.parseInt(color.slice('ansi256('.length), 10);
  return color && color !== CLEAR ? NAMES_OF_16.indexOf(color) : undefined;
}

function isTone(color: Color): color is Tone {
  return !(color in PAINTS.dark);
}

function newTheme(theme: Settings['theme'], depth: Palette, ascii: boolean): Omit<Theme, 'name'> {
  const { colors, background, foreground } = SCHEMES[theme];
  const lookOf = (wanted: Color): Look => {
    const index = indexOf(wanted);
    if (index !== undefined) return { color: depth === 256 ? `ansi256(${index})` : NAMES_OF_16[index] };
    const scheme = depth === 'none' && theme !== 'contrast' ? SCHEMES.dark.colors : colors;
    return { dimColor: wanted !== 'plain' && isTone(wanted) && scheme[wanted][1] === DIM };
  };
  const looks: Partial<Record<Color, Look>> = {};
  const numberOf = ([index, name]: Shade): number => (depth === 256 ? index : NAMES_OF_16.indexOf(name));
  const indexOf: Theme['indexOf'] = (wanted) => {
    if (depth === 'none' || wanted === 'plain') return undefined;
    if (!isTone(wanted)) return PAINTS[theme][wanted][depth === 256 ? 0 : 1];
    return depth === 16 && colors[wanted][1] === DIM ? undefined : numberOf(colors[wanted]);
  };
  return {
    look: (wanted) => (looks[wanted] ??= lookOf(wanted)),
    indexOf,
    depth,
    isAscii: ascii,
    solid: depth !== 'none' && !ascii,
    backdrop:
      depth === 'none' ? undefined : { background: numberOf(background), foreground: numberOf(foreground) },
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

/** Apart from the screen's context, so that a component can be rendered alone. */
export const ThemeContext: Context<Theme> = createContext(themeOf(USUAL_SETTINGS, 256));

export function useTheme(): Theme {
  return useContext(ThemeContext);
}

export type Border = Exclude<BoxProps['borderStyle'], string | undefined>;

function border([topLeft, topRight, bottomLeft, bottomRight, top, left]: string): Border {
  return { topLeft, topRight, bottomLeft, bottomRight, top, bottom: top, left, right: left };
}

export const BORDERS = {
  round: border('╭╮╰╯─│'),
  heavy: border('┏┓┗┛━┃'),
  dashed: border('╭╮╰╯╌╎'),
} as const;

/** A box's props for a border. */
export function useBorder(tone: Color, edge: keyof typeof BORDERS = 'round'): BoxProps {
  const { color, dimColor } = useTheme().look(tone);
  return { borderStyle: BORDERS[edge], borderColor: color, borderDimColor: dimColor };
}

/** A box's background, which a line drawing goes without. */
export function useBackground(paint: Paint): string | undefined {
  const { solid, look } = useTheme();
  return solid ? look(paint).color : undefined;
}
