import { attempt } from './causes.ts';

/** Bytes that are not the whole text may stop in the middle of a character. */
export function isUtf8(bytes: Uint8Array, whole: boolean): boolean {
  const strict = new TextDecoder('utf-8', { fatal: true });
  return attempt(() => strict.decode(bytes, { stream: !whole })) !== undefined;
}

/**
 * From the byte-order mark, or else from where the zero bytes fall. Older Windows editors save code page 1252.
 * chardet guesses by statistics, and is wrong about texts as short as two names.
 */
function encodingOf(bytes: Uint8Array, whole: boolean): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // One zero byte alone is a key, Ctrl+Space.
  const zero = bytes.length > 1 ? bytes.subarray(0, 8).indexOf(0) : -1;
  if (zero >= 0) return zero % 2 ? 'utf-16le' : 'utf-16be';
  return isUtf8(bytes, whole) ? 'utf-8' : 'windows-1252';
}

/** Turns bytes into characters piece by piece, in the encoding that the first piece shows. */
export function decoder(whole: boolean = false): (bytes: Uint8Array) => string {
  let chosen: InstanceType<typeof TextDecoder> | undefined;
  return (bytes) => {
    chosen ??= new TextDecoder(encodingOf(bytes, whole));
    // Only as a stream does every Node read code page 1252 rightly.
    return chosen.decode(bytes, { stream: true });
  };
}

/** Text as editors save it, with every line ending as \n. */
export function decode(bytes: Uint8Array): string {
  const mend = (piece: string): string =>
    piece.replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n').replaceAll('\ufeff', '');
  // Piece by piece, since millions of replacements at once take many times the text's memory.
  return decoder(true)(bytes)
    .replace(/.{1,65536}\r{0,2}\n?/gs, mend)
    .replace(/\x1a$/, '');
}
