import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CARDS } from '../../source/games/mille-bornes/cards.ts';
import { BUILT_IN_CARDS } from '../../source/games/race/cards.ts';
import { widest } from '../../source/presentation/fit.ts';
import { Card, LARGE_CARD, SMALL_CARD } from '../../source/ui/boards/cards/card.tsx';
import { faceOf as milleFace } from '../../source/ui/boards/mille-bornes/faces.ts';
import { faceOf as raceFace } from '../../source/ui/boards/race/cards.tsx';
import { LARGE } from '../../source/ui/graphics/art/cards/large.ts';
import { artworkOf } from '../../source/ui/graphics/art/cards/pictures.ts';
import { SMALL } from '../../source/ui/graphics/art/cards/small.ts';
import { LEGEND } from '../../source/ui/graphics/art/sprite.ts';
import { linesOf } from '../support/rendered.tsx';

const DECKS = [CARDS.map(milleFace), BUILT_IN_CARDS.map(raceFace)];
const FACES = DECKS.flat();
const STOP = milleFace('Stop');

const shown = (props, color = true) => linesOf(<Card {...props} />, { color });

test.each([
  [SMALL, 10],
  [LARGE, 16],
])('every picture has even rows of known paints', (sprites, width) => {
  const row = new RegExp(`^[.${Object.keys(LEGEND).join('')}]{${width}}$`);
  for (const sprite of Object.values(sprites)) for (const letters of sprite) expect(letters).toMatch(row);
});

test.each(['sketch', 'small', 'large'])('no two cards of a game share a %s picture', (size) => {
  for (const faces of DECKS)
    expect(new Set(faces.map(({ picture }) => JSON.stringify(artworkOf(picture)[size]))).size).toBe(
      faces.length,
    );
});

test.each([
  [SMALL_CARD, true],
  [LARGE_CARD, true],
  [{ columns: 11, rows: 7 }, false],
])('at %o, with colour %s, no name is cut', (size, color) => {
  for (const face of FACES) expect(shown({ ...size, face }, color).join('\n')).not.toContain('…');
});

test('a card has its key and its tag above its picture, and its name below', () => {
  const lines = shown({ ...LARGE_CARD, face: STOP, corner: '3', tag: 'new' });
  expect(lines[0]).toMatch(/^.3 +new.$/);
  expect(lines.slice(1, -1).join('\n')).toContain('STOP');
  expect(lines.at(-1)).toMatch(/^. {5}Stop {5}.$/);
});

test.each([
  [{}, '╭────────╮'],
  [{ dull: true }, '╭╌╌╌╌╌╌╌╌╮'],
  [{ selected: true, corner: '2' }, '┏ 2 ━━━━━┓'],
])('without colour, the edge shows %o', (style, edge) => {
  const lines = shown({ ...SMALL_CARD, face: STOP, ...style }, false);
  expect(lines[0]).toBe(edge);
  expect(lines.join('\n')).toMatch(/STOP![\s\S]*Stop/);
});

test('a chip is only the name', () => {
  expect(shown({ columns: 10, rows: 1, face: STOP })).toEqual(['   Stop']);
});

test('a card gets narrow as it turns over', () => {
  const widthAt = (turned) => shown({ ...LARGE_CARD, face: STOP, turned }, false)[0].trim().length;
  expect([0, 0.25, 0.5, 0.75, 1].map(widthAt)).toEqual([16, 10, 2, 10, 16]);
});

test('a card keeps to its size, and gives nothing away before it is half turned', () => {
  const size = fc.record({ columns: fc.integer({ min: 4, max: 40 }), rows: fc.integer({ min: 1, max: 20 }) });
  const turned = fc.constantFrom(0, 0.1, 0.2, 0.3, 0.4, 0.49, 1);
  fc.assert(
    fc.property(size, fc.boolean(), fc.constantFrom(...FACES), turned, (size, color, face, turned) => {
      const lines = shown({ ...size, face, turned }, color);
      expect(lines).toHaveLength(size.rows);
      expect(widest(lines)).toBeLessThanOrEqual(size.columns);
      if (turned < 0.5) expect(lines).toEqual(shown({ ...size, face: FACES[0], turned }, color));
    }),
    { seed: 1 },
  );
});
