/** It leaves room for a number and an ending within a file name's 255. */
const LONGEST_NAME_BYTES: number = 200;
/** What some disk would refuse or hide. Windows keeps a few names for its devices. */
const UNSAFE: RegExp = /^[.-]|^$|[<>:"/\\|?*\ufffd\p{Cc}]|(?<=^(?:con|prn|aux|nul|com\d|lpt\d))(?=\.|$)/giu;

/** The start of a file's name, as like a person's or an entry's name as it can be. */
export function safeFileName(name: string): string {
  return Buffer.from(name).subarray(0, LONGEST_NAME_BYTES).toString().replace(UNSAFE, '_');
}
