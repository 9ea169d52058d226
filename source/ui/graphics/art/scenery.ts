import type { Sprite } from './sprite.ts';

export const SUN: Sprite = ['.yyy.', 'yyyyy', 'yyyyy', 'yyyyy', '.yyy.'];

export const CLOUDS: readonly Sprite[] = [
  ['...www.....', '.wwwwwwww..', 'wwwwwwwwwww'],
  ['..www..', 'wwwwwww'],
];

/** What grows or stands by the road, from the lowest up. */
export const ROADSIDE: readonly Sprite[] = [
  ['.EE.', 'EEEE'],
  ['.E.', 'EEE', '.n.'],
  ['.EeE.', 'EEEeE', '.EEE.', '..n..'],
  ['..E..', '.EEE.', '.EEE.', 'EEEEE', '..n..'],
  ['..rrrrr.K', '.rrrrrrrK', 'RRRRRRRRR', '.cbccncc.', '.ccccncc.'],
  ['..EeE..', '.EEeeE.', 'EEEEEeE', 'EErEEEE', '.EEEEE.', '...n...', '...n...'],
  ['.E.', '.E.', 'EEe', 'EEe', 'EEE', 'EEE', '.E.', '.n.'],
];

export const ROADSIDE_SKETCHES: readonly (readonly string[])[] = [
  ['\\|/'],
  [' ^ ', '/|\\'],
  [' /\\ ', '/  \\', ' || '],
  [' ____ ', '/____\\', '|[] ||'],
  [' .-. ', '(   )', " '|' "],
];

export const CLOUD_SKETCH: readonly string[] = ['  .--.   ', '(______) '];
