import { groupsOf } from '../engine/lists.ts';

/** It leaves room for a number and an ending within a file name's 255. */
const LONGEST_NAME_BYTES: number = 200;
/** What some disk would refuse or hide. Windows keeps a few names for its devices. */
const UNSAFE: RegExp = /^[.-]|^$|[<>:"/\\|?*\ufffd\p{Cc}]|(?<=^(?:con|prn|aux|nul|com\d|lpt\d))(?=\.|$)/giu;

/** The start of a file's name, as like a person's or an entry's name as it can be. */
export function safeFileName(name: string): string {
  return Buffer.from(name).subarray(0, LONGEST_NAME_BYTES).toString().replace(UNSAFE, '_');
}

/** On some disks, "Ann" and "ann" are one file. */
const keyOf = (name: string): string => name.normalize().toLowerCase();

/** Namesakes are told apart by their ids. A name that is `wanted` twice even so gets a number. */
export function distinctNames(
  people: readonly { readonly name: string; readonly id?: string }[],
  asWritten: (name: string) => string = (name) => name,
): { readonly wanted: string; readonly name: string }[] {
  const namesakes = groupsOf(people, ({ name }) => keyOf(asWritten(name)));
  const taken = new Set<string>();
  return people.map(({ name: own, id }) => {
    const isShared = namesakes.get(keyOf(asWritten(own)))?.length !== 1;
    const wanted = asWritten(isShared && id ? `${own} (${id})` : own);
    let name = wanted;
    for (let number = 2; taken.has(keyOf(name)); number++) name = `${wanted} ${number}`;
    taken.add(keyOf(name));
    return { wanted, name };
  });
}
