import type { Level, Strategy } from '../../../engine/game.ts';
import type { RaceKinds } from '../rules.ts';
import { easy } from './easy.ts';

export const strategies: Record<Level, Strategy<RaceKinds>> = {
  easy: { choose: easy },
  normal: { choose: easy },
  hard: { choose: easy },
};
