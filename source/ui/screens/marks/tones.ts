import type { Status } from '../../../engine/homework.ts';
import type { Tone } from '../../theme/theme.ts';

export const STATUS_TONES: Readonly<Record<Status, Tone>> = {
  right: 'good',
  format: 'good',
  partial: 'good',
  wrong: 'warn',
  crashed: 'bad',
  endless: 'bad',
  'no-compile': 'bad',
  unchecked: 'muted',
};
