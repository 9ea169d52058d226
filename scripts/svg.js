// @ts-check
// Draws what a terminal emulator shows as SVG. Blocks and borders are shapes, so no font can break them.

const [WIDTH, HEIGHT, MARGIN] = [9, 18, 16];
const [PAPER, INK] = ['#121212', '#e4e4e4'];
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

/** @typedef {import('@xterm/headless').Terminal} Terminal */

/** @param {import('@xterm/headless').IBufferCell} cell */
function lookOf(cell) {
  const text = cell.getChars().trim();
  const colors = [
    cell.isFgDefault() ? INK : rgbOf(cell.getFgColor()),
    cell.isBgDefault() ? PAPER : rgbOf(cell.getBgColor()),
  ];
  const [ink, paper] = cell.isInverse() ? colors.reverse() : colors;
  const strength = (BLOCKS[text]?.[2] ?? 1) * (cell.isDim() ? 0.55 : 1);
  return { text, ink, paper, bold: cell.isBold(), faint: strength < 1 ? ` opacity="${strength}"` : '' };
}

/** Adds to the list that has this key. @template T @param {Map<string, T[]>} lists @param {string} key @param {T} item */
function addTo(lists, key, item) {
  const list = lists.get(key) ?? [];
  list.push(item);
  lists.set(key, list);
}

/**
 * Rectangles, as one path for each style. Those that touch in a row become one, which keeps the file small.
 * @param {Map<string, number[][]>} boxes the left, top and height of each, a cell wide
 */
function pathsOf(boxes) {
  return [...boxes].map(([style, all]) => {
    /** @type {number[][]} */
    const runs = [];
    for (const [x, y, height] of all.toSorted((a, b) => a[1] - b[1] || a[2] - b[2] || a[0] - b[0])) {
      const last = runs.at(-1);
      if (last && last[0] + last[3] === x && last[1] === y && last[2] === height) last[3] += WIDTH;
      else runs.push([x, y, height, WIDTH]);
    }
    const outline = runs.map(([x, y, height, width]) => `M${x} ${y}h${width}v${height}h-${width}z`);
    return `<path ${style} class="b" d="${outline.join('')}"/>`;
  });
}

/** @param {Terminal} terminal */
function shapesOf({ cols, rows, buffer }) {
  /** @type {Map<string, number[][]>[]} */
  const [papers, blocks] = [new Map(), new Map()];
  /** @type {Map<string, string[]>} */
  const strokes = new Map();
  /** @type {string[]} */
  const texts = [];
  for (let row = 0; row < rows; row++) {
    /** @type {Map<string, { x: number, text: string }[]>} */
    const letters = new Map();
    const y = MARGIN + row * HEIGHT;
    for (let column = 0; column < cols; column++) {
      const cell = buffer.active.getLine(buffer.active.baseY + row)?.getCell(column);
      if (!cell) continue;
      const { text, ink, paper, bold, faint } = lookOf(cell);
      const x = MARGIN + column * WIDTH;
      if (paper !== PAPER) addTo(papers, `fill="${paper}"`, [x, y, HEIGHT]);
      if (!text) continue;
      const stroke = Object.entries(STROKES).find(([glyphs]) => glyphs.includes(text))?.[1];
      if (text in BLOCKS) {
        const [top, height] = BLOCKS[text].map((eighths) => (eighths * HEIGHT) / 8);
        addTo(blocks, `fill="${ink}"${faint}`, [x, y + top, height]);
      } else if (stroke) {
        const heavy = '━┃┏┓┗┛'.includes(text) ? ' stroke-width="2.5"' : '';
        const dashed = '╌╎'.includes(text) ? ' stroke-dasharray="4.5"' : '';
        addTo(strokes, `stroke="${ink}"${heavy}${dashed}${faint}`, `M${x} ${y}${stroke}`);
      } else {
        const escaped = text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
        addTo(letters, `fill="${ink}"${bold ? ' font-weight="bold"' : ''}${faint}`, { x, text: escaped });
      }
    }
    for (const [style, all] of letters) texts.push(textOf(style, all, y + 14));
  }
  const lines = [...strokes].map(([style, parts]) => `<path ${style} fill="none" d="${parts.join('')}"/>`);
  return [...pathsOf(papers), ...pathsOf(blocks), ...lines, ...texts].join('\n');
}

/**
 * A row's letters of one style. Not every viewer takes a list of places, so each word has its own.
 * @param {string} style
 * @param {{ x: number, text: string }[]} letters
 * @param {number} y
 */
function textOf(style, letters, y) {
  const spans = letters.map(({ x, text }, index) => {
    const starts = letters[index - 1]?.x !== x - WIDTH;
    const ends = letters[index + 1]?.x !== x + WIDTH;
    return `${starts ? `<tspan x="${x}">` : ''}${text}${ends ? '</tspan>' : ''}`;
  });
  return `<text y="${y}" ${style}>${spans.join('')}</text>`;
}

/** @param {Terminal} terminal */
export function sizeOf({ cols, rows }) {
  return { width: cols * WIDTH + 2 * MARGIN, height: rows * HEIGHT + 2 * MARGIN };
}

/** One picture of several terminals, each with its top left corner. @param {{ terminal: Terminal, x: number, y: number }[]} windows */
export function svgOfAll(windows) {
  const placed = windows.map((window) => ({ ...window, ...sizeOf(window.terminal) }));
  const width = Math.max(...placed.map((each) => each.x + each.width));
  const height = Math.max(...placed.map((each) => each.y + each.height));
  const groups = placed.map(
    (each) => `<g transform="translate(${each.x} ${each.y})">
<rect width="${each.width}" height="${each.height}" rx="10" fill="${PAPER}"/>
${shapesOf(each.terminal)}
</g>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">
<title>Milepost in a terminal</title>
<style>.b{shape-rendering:crispEdges}</style>
${groups.join('\n')}
</svg>
`;
}

/** @param {Terminal} terminal */
export function svgOf(terminal) {
  return svgOfAll([{ terminal, x: 0, y: 0 }]);
}
