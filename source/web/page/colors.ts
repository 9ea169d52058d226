import { rgbOf } from '../../ui/theme/contrast.ts';
import { SCHEMES, type Scheme } from '../../ui/theme/schemes.ts';

let current: Scheme | undefined;

const PALETTE: readonly string[] = Array.from(
  { length: 256 },
  (_, index) => `rgb(${rgbOf(index).join(',')})`,
);

export function cssOf(index: number): string {
  return PALETTE[index];
}

/** Gives the page the colours of the theme that has this background, if one has. */
export function matchTheme(backgroundIndex: number = SCHEMES.dark.background[0]): void {
  const scheme = Object.values(SCHEMES).find(({ background }) => background[0] === backgroundIndex);
  if (!scheme || scheme === current) return;
  current = scheme;
  const { background, foreground, colors } = scheme;
  for (const [name, [index]] of Object.entries({ background, foreground, ...colors }))
    document.documentElement.style.setProperty(`--${name}`, cssOf(index));
}
