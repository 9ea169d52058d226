import type { Level, Strategy } from '../../../engine/game.ts';
import type { MilleKinds } from '../state.ts';
import { easy } from './easy.ts';

export const strategies: Record<Level, Strategy<MilleKinds>> = {
  easy: { choose: easy },
  normal: { choose: easy },
  hard: { choose: easy },
};
