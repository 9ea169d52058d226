import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { USUAL_SETTINGS } from '../../source/presentation/settings.ts';
import { ThemeContext, themeOf } from '../../source/ui/theme/theme.ts';

/** What a component shows alone, without its colours. */
export function linesOf(element, settings = {}) {
  const theme = themeOf({ ...USUAL_SETTINGS, ...settings }, 256);
  const { lastFrame, unmount } = render(<ThemeContext value={theme}>{element}</ThemeContext>);
  const lines = stripVTControlCharacters(lastFrame()).split('\n');
  unmount();
  return lines.map((line) => line.trimEnd());
}
