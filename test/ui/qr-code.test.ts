import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { fakeClass, WEB_INVITATION } from '../support/class.ts';
import { Terminal } from '../support/terminal.ts';

const LINK = `${WEB_INVITATION.web.url}/#${WEB_INVITATION.password}`;
/** A half cell's side in the picture. */
const DOT = 4;

function consoleWith(invitation, size, parts) {
  const { enter, hostFor } = fakeClass({ invitation });
  return Terminal.open({ to: 'menu' }, { size, host: hostFor(enter('Teacher', 'teacher'), parts) });
}

/** Only pure white counts as light, or else a terminal's own ink. */
function isLight(cell, half) {
  const isInk = ['█', '▀▄'[half]].includes(cell.getChars()) !== Boolean(cell.isInverse());
  return isInk
    ? cell.isFgDefault() || [15, 231].includes(cell.getFgColor())
    : [15, 231].includes(cell.getBgColor());
}

/** What a camera reads from the cells, and how many columns wide the code is. */
function scan({ screen }) {
  const [width, height] = [screen.terminal.cols * DOT, screen.terminal.rows * 2 * DOT];
  const picture = new Uint32Array(width * height);
  for (let y = 0; y < height / DOT; y++)
    for (let x = 0; x < width / DOT; x++) {
      const color = isLight(screen.cell(y >> 1, x), y % 2) ? 0xffffffff : 0xff000000;
      for (let at = y * DOT * width + x * DOT, row = 0; row < DOT; row++, at += width)
        picture.fill(color, at, at + DOT);
    }
  const code = jsQR(new Uint8ClampedArray(picture.buffer), width, height, {
    inversionAttempts: 'dontInvert',
  });
  const { topLeftCorner, topRightCorner } = code?.location ?? {};
  return code && [code.data, Math.round((topRightCorner.x - topLeftCorner.x) / DOT)];
}

test.each([
  [[80, 24], {}, 33],
  [[80, 24], { settings: { theme: 'light' } }, 33],
  [[80, 24], { settings: { theme: 'contrast' }, palette: 16 }, 33],
  [[80, 24], { settings: { color: false } }, 33],
  [[160, 45], {}, 66],
  [[160, 45], { settings: { ascii: true } }, 66],
  [[160, 45], { settings: { ascii: true, color: false } }, 66],
])('at %j with %j, both join screens have a code that scans', async (size, parts, columns) => {
  const terminal = await consoleWith(WEB_INVITATION, size, parts);
  for (const keys of [[], ['j']]) {
    await terminal.press(...keys);
    expect(scan(terminal)).toEqual([LINK, columns]);
    for (const text of [WEB_INVITATION.web.url, 'ssh -p 2222', 'not encrypted'])
      expect(terminal.text).toContain(text);
  }
});

test.each([
  ['a #b/é%', 'https://class.example:443/#a%20%23b%2F%C3%A9%25'],
  [undefined, 'https://class.example:443/'],
])('over HTTPS, the password %s gives %s', async (password, link) => {
  const web = { url: 'https://class.example:443', port: 443 };
  const terminal = await consoleWith({ ...WEB_INVITATION, password, web }, [80, 24]);
  expect(scan(terminal)[0]).toBe(link);
  expect(terminal.text).not.toContain('encrypted');
});

test('where no code fits, the address is still there', async () => {
  const terminal = await consoleWith(WEB_INVITATION, [80, 24], { settings: { ascii: true } });
  expect(terminal.text).toMatch(/Enlarge this window for a QR code, or open\s+http:\/\/192/);
});
