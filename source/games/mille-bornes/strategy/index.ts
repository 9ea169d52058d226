import type { Level, Strategy } from '../../../engine/game.ts';
import type { MilleKinds } from '../state.ts';
import { easy } from './easy.ts';
import { hard } from './hard.ts';
import { normal } from './normal.ts';

export const strategies: Record<Level, Strategy<MilleKinds>> = {
  easy: { choose: easy },
  normal: { choose: normal },
  hard: { choose: hard },
};
