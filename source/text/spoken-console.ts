import type { Console } from './console.ts';

/** How many of the latest writes "repeat" goes back over. */
const MOST_REPEATED: number = 8;

/** The signs and the layout of the lines that plain output shares, and what to say instead. */
const SIGNS: readonly (readonly [RegExp, string])[] = [
  [/(?<=\?) => /g, ' '],
  [/ => /g, ': '],
  [/^ *([-=_*#])\1{3,}\n/gm, ''],
  [/ (?:\+\/-|±)([\d.]+)/g, ', give or take $1,'],
  [/ (?:→|->) /g, ' to '],
  [/ ·(?= )/g, ','],
  [/ \+ /g, ' plus '],
  [/ = /g, ' is '],
  [/(?<=Seats \d)\+/g, ' and '],
  [/(?<=game \d+)\//g, ' of '],
  [/^ +(?=\S)/gm, ''],
  [/(?<=\S) {2,}(?=\S)/g, ', '],
];

export function sayable(text: string): string {
  return SIGNS.reduce((said, [sign, words]) => said.replace(sign, words), text);
}

/** A console for a listener. It reads only whole lines, so that a word is never taken for a run of keys. */
export function spokenConsole<Plain extends Console>(plain: Plain): Plain {
  let said: string[] = [];
  let isAnswered = false;
  const say = (text: string): string => {
    const words = sayable(text);
    if (!words.trim()) return words;
    said = [...(isAnswered ? [] : said), words].slice(-MOST_REPEATED);
    isAnswered = false;
    return words;
  };
  const readLine: Console['readLine'] = async (signal) => {
    for (;;) {
      const line = await plain.readLine(signal);
      if (!/^\s*(repeat|repeat that|say again|what)[.?]?\s*$/i.test(line ?? '')) {
        isAnswered = true;
        return line;
      }
      await plain.write((plain.echoes ? '' : '\n') + said.join('').trimStart());
    }
  };
  return {
    ...plain,
    write: (text) => plain.write(say(text)),
    note: (text) => plain.note(say(`${text}\n`).replace(/\n$/, '')),
    readLine,
    readKey: readLine,
  };
}
