/** Each ASCII character, with the glyphs that it stands in for. All are one column wide, so no layout moves. */
const STAND_INS: Readonly<Record<string, string>> = {
  '+': '╭╮╰╯┌┐└┘┬┴┤',
  '-': '─·▃',
  '|': '│',
  '=': '━═▄▅',
  '#': '█▆▇┃┏┓┗┛■',
  '"': '▀',
  '.': '░╌▂',
  ':': '▒╎',
  _: '▁',
  x: '×',
  O: '●',
  o: '○',
  '*': '★◆',
  '>': '▶▸→',
  '<': '◂←',
  '^': '↑▲',
  v: '↓▼',
  '~': '…',
};

const ASCII_FOR: ReadonlyMap<string, string> = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, glyphs]) => [...glyphs].map((glyph) => [glyph, ascii] as const)),
);

/** For signs that one ASCII character would make misleading. It changes widths, so it comes before layout. */
export function spelt(text: string, ascii: boolean): string {
  return ascii ? text.replaceAll('→', '->').replaceAll('±', '+/-') : text;
}

/** Replaces every glyph of ours. Letters in people's names stay as they are. */
export function toAscii(text: string): string {
  return text.replace(/[^\0-\x7f]/g, (glyph) => ASCII_FOR.get(glyph) ?? glyph);
}
