import { type Context, createContext, useContext } from 'react';
import { USUAL_SETTINGS } from '../../presentation/settings.ts';
import { type Theme, themeOf } from './theme.ts';

/** Apart from the screen's context, so that a component can be rendered alone. */
export const ThemeContext: Context<Theme> = createContext(themeOf(USUAL_SETTINGS, 256));

export function useTheme(): Theme {
  return useContext(ThemeContext);
}
