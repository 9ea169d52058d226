// @ts-check
// Draws what a terminal emulator shows as SVG. Blocks and borders are shapes, so no font can break them.

const [WIDTH, HEIGHT, MARGIN] = [9, 18, 16];
const [PAPER, INK] = ['#16181d', '#e4e6ea'];
const BASIC =
  '000000 cd3131 0dbc79 e5c510 2472c8 bc3fbc 11a8cd e5e5e5 767676 f14c4c 23d18b f5f543 3b8eea d670d6 29b8db ffffff'.split(
    ' ',
  );

/** The top and the height of each block, in eighths, and its strength. @type {Record<string, number[]>} */
const BLOCKS = { '▀': [0, 4, 1], '░': [0, 8, 0.25], '▒': [0, 8, 0.5] };
for (const [index, block] of [...'▁▂▃▄▅▆▇█'].entries()) BLOCKS[block] = [7 - index, index + 1, 1];

/** Paths from the middle of a cell's edges. @type {Record<string, string>} */
const STROKES = {
  '─━╌': 'm0 9h9',
  '│┃╎': 'm4.5 0v18',
  '═': 'm0 7.5h9m-9 3h9',
  '╭': 'm4.5 18v-4.5q0-4.5 4.5-4.5',
  '╮': 'm4.5 18v-4.5q0-4.5-4.5-4.5',
  '╰': 'm4.5 0v4.5q0 4.5 4.5 4.5',
  '╯': 'm4.5 0v4.5q0 4.5-4.5 4.5',
  '┌┏': 'm4.5 18v-9h4.5',
  '┐┓': 'm4.5 18v-9h-4.5',
  '└┗': 'm4.5 0v9h4.5',
  '┘┛': 'm4.5 0v9h-4.5',
  '┬': 'm0 9h9m-4.5 0v9',
  '┴': 'm0 9h9m-4.5 0v-9',
};

/** @param {number} index of 256 */
export function rgbOf(index) {
  if (index < 16) return `#${BASIC[index]}`;
  const level = (/** @type {number} */ step) => (step ? 55 + 40 * step : 0);
  const cube = [36, 6, 1].map((unit) => level(Math.floor((index - 16) / unit) % 6));
  const parts = index < 232 ? cube : Array(3).fill(8 + 10 * (index - 232));
  return `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

/**
 * @param {import('@xterm/headless').IBufferCell} cell
 * @param {number} x
 * @param {number} y
 */
function shapesOf(cell, x, y) {
  const text = cell.getChars().trim();
  const colors = [
    cell.isFgDefault() ? INK : rgbOf(cell.getFgColor()),
    cell.isBgDefault() ? PAPER : rgbOf(cell.getBgColor()),
  ];
  const [ink, paper] = cell.isInverse() ? colors.reverse() : colors;
  const box = (top = 0, height = 8) =>
    `d="M${x} ${y + (top * HEIGHT) / 8}h${WIDTH}v${(height * HEIGHT) / 8}h-${WIDTH}z"`;
  const behind = paper === PAPER ? '' : `<path ${box()} fill="${paper}" class="b"/>`;
  const strength = (BLOCKS[text]?.[2] ?? 1) * (cell.isDim() ? 0.55 : 1);
  const faint = strength < 1 ? ` opacity="${strength}"` : '';
  const stroke = text && Object.entries(STROKES).find(([glyphs]) => glyphs.includes(text))?.[1];
  if (!text) return behind;
  if (text in BLOCKS) return `${behind}<path ${box(...BLOCKS[text])} fill="${ink}" class="b"${faint}/>`;
  if (stroke) {
    const style = '━┃┏┓┗┛'.includes(text)
      ? ' stroke-width="2.5"'
      : '╌╎'.includes(text)
        ? ' stroke-dasharray="4.5"'
        : '';
    return `${behind}<path d="M${x} ${y}${stroke}" stroke="${ink}" fill="none"${style}${faint}/>`;
  }
  const escaped = text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `${behind}<text x="${x}" y="${y + 14}" fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}${faint}>${escaped}</text>`;
}

/** @param {import('@xterm/headless').Terminal} terminal */
export function svgOf({ cols, rows, buffer }) {
  const [width, height] = [cols * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN];
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, column) => {
      const cell = buffer.active.getLine(buffer.active.baseY + row)?.getCell(column);
      return cell ? shapesOf(cell, MARGIN + column * WIDTH, MARGIN + row * HEIGHT) : '';
    }).join(''),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">
<title>A game of Milepost in a terminal</title>
<style>.b{shape-rendering:crispEdges}</style>
<rect width="${width}" height="${height}" rx="10" fill="${PAPER}"/>
${lines.join('\n')}
</svg>
`;
}
