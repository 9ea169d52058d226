import { PassThrough } from 'node:stream';
import { KEYS } from '../presentation/keys.ts';

const MOST_AHEAD: number = 16_384;

/** Reads a terminal ahead, so that Ctrl+C works while nothing is being asked for. A flood is cut short. */
export function readAhead(input: AsyncIterable<Buffer>, interrupt: () => void): AsyncIterable<Buffer> {
  const ahead = new PassThrough();
  const read = async (): Promise<void> => {
    for await (const bytes of input) {
      if (bytes.includes(KEYS.interrupt.keys[0])) interrupt();
      else if (!ahead.writableNeedDrain) ahead.write(bytes.subarray(0, MOST_AHEAD));
    }
  };
  // A terminal that fails has no more input either.
  const end = (): unknown => ahead.end();
  read().then(end, end);
  return ahead;
}
