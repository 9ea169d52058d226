import type { BoxProps } from 'ink';
import { type Context, createContext, useContext } from 'react';
import { type Settings, USUAL_SETTINGS } from '../../presentation/settings.ts';
import { PAINTS, type Paint, SEAT_TONES } from './paints.ts';
import { DIM, SCHEMES, type Shade, type Tone } from './schemes.ts';

export type Palette = 'none' | 16 | 256;

export type { Tone };

/** A role, or a picture's paint. */
export type Color = Tone | Paint;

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
