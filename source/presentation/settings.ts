import { SPEEDS } from '../room/pace.ts';

/** Each setting, with the values that it can take. */
export const CHOICES = {
  theme: ['dark', 'light', 'contrast'],
  color: [true, false],
  ascii: [false, true],
  animation: [true, false],
  speed: SPEEDS,
} as const;

export type Settings = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export const USUAL_SETTINGS: Settings = {
  theme: 'dark',
  color: true,
  ascii: false,
  animation: true,
  speed: 'normal',
};
