import { expect, test } from 'vitest';
import { SCHEMES } from '../../source/ui/theme/schemes.ts';
import { themeOf } from '../../source/ui/theme/theme.ts';
import { contrast } from './contrast.ts';

const LOOKS = Object.keys(SCHEMES).flatMap((theme) => [256, 16].map((palette) => [theme, palette]));

test.each(LOOKS)('every tone of the %s theme can be read in %d colours', (theme, palette) => {
  const { backdrop, indexOf, look } = themeOf({ theme, color: true, ascii: false }, palette);
  const least = theme === 'contrast' && palette === 256 ? 7 : 4.5;
  for (const tone of ['plain', ...Object.keys(SCHEMES[theme].colors)])
    expect(
      contrast(indexOf(tone) ?? backdrop.foreground, backdrop.background, look(tone).dimColor),
      tone,
    ).toBeGreaterThanOrEqual(least);
});
