import type { Settings } from '../presentation/settings.ts';
import type { Palette } from '../ui/theme/theme.ts';
import type { Flags } from './request.ts';

/** The variables of this process, or those that an SSH client sent. */
export type Environment = Readonly<Record<string, string | undefined>>;

export function wantsPlain(
  { plain, spoken, json, csv }: Flags,
  { TERM }: Environment,
  hasTerminal: boolean,
): boolean {
  return Boolean(plain || spoken || json || csv || !hasTerminal || TERM === 'dumb');
}

/** Node's own guess is no use here: it gives up when CI is set, and knows nothing of a client's terminal. */
export function paletteOf({ TERM = '', COLORTERM, TERM_PROGRAM, WT_SESSION }: Environment): Palette {
  if (/^vt\d|-mono|-m$/.test(TERM)) return 'none';
  const rich = /256|direct|kitty|alacritty|foot|ghostty|wezterm/.test(TERM);
  return rich || COLORTERM || WT_SESSION || (TERM_PROGRAM && TERM_PROGRAM !== 'tmux') ? 256 : 16;
}

/** A locale that names no character set, such as en_IN, is taken for Unicode. "@euro" names Latin-9. */
function isUnicode(locale: string): boolean {
  return /utf-?8/i.test(locale) || !/^(C|POSIX)$|\.|@euro$/.test(locale);
}

/** The settings that an environment asks for. */
export function impliedSettings({ NO_COLOR, LC_ALL, LC_CTYPE, LANG }: Environment): Partial<Settings> {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return {
    ...(NO_COLOR ? { color: false } : {}),
    ...(locale && !isUnicode(locale) ? { ascii: true } : {}),
  };
}
