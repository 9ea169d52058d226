import type { Level, Strategy } from '../../../engine/game.ts';
import type { RaceKinds } from '../rules.ts';
import { easy } from './easy.ts';
import { hard } from './hard.ts';
import { normal } from './normal.ts';

export const strategies: Record<Level, Strategy<RaceKinds>> = {
  easy: { choose: easy },
  normal: { choose: normal },
  hard: { choose: hard },
};
