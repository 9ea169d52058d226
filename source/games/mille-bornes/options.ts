import type { GameOption } from '../../engine/options.ts';
import { count } from '../../engine/text.ts';
import { WINNING_TOTAL } from './score.ts';
import type { MilleOptions } from './state.ts';

const NO_LIMIT: number = 0;

export const options: readonly GameOption<MilleOptions>[] = [
  {
    kind: 'number',
    name: 'hands',
    label: 'Length',
    about: 'play a set number of hands, and the highest total wins',
    usual: NO_LIMIT,
    low: 1,
    high: 99,
    offered: [1, 3, NO_LIMIT],
    write: (hands) => (hands === NO_LIMIT ? `to ${WINNING_TOTAL} points` : count(hands, 'hand')),
    recordVersion: 2,
  },
];
