import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CARDS } from '../../source/games/mille-bornes/cards.ts';
import { BUILT_IN_CARDS } from '../../source/games/race/cards.ts';
import { widthOf } from '../../source/presentation/fit.ts';
import { drawCard, LARGE_CARD, SMALL_CARD } from '../../source/ui/boards/cards/card.ts';
import { faceOf as milleFace } from '../../source/ui/boards/mille-bornes/faces.ts';
import { faceOf as raceFace } from '../../source/ui/boards/race/faces.ts';
import { LARGE } from '../../source/ui/graphics/art/cards/large.ts';
import { SMALL } from '../../source/ui/graphics/art/cards/small.ts';
import { LEGEND } from '../../source/ui/graphics/art/sprite.ts';
import { Canvas } from '../../source/ui/graphics/canvas.ts';
import { reasonsOf } from '../../source/ui/screens/play/hand/reasons.ts';
import { themeOf } from '../../source/ui/theme/theme.ts';

const FACES = [...CARDS.map(milleFace), ...BUILT_IN_CARDS.map(raceFace)];

function drawn(size, palette, face, style) {
  const canvas = new Canvas(size, themeOf({ theme: 'dark', color: true, ascii: false }, palette));
  drawCard(canvas, face, style);
  return canvas.toString();
}

const bare = (text) => text.replace(/\x1b\[[\d;]*m/g, '');

test.each([
  [SMALL, 10],
  [LARGE, 16],
])('every picture has even rows of known paints', (sprites, width) => {
  const row = new RegExp(`^[.${Object.keys(LEGEND).join('')}]{${width}}$`);
  for (const sprite of Object.values(sprites)) for (const letters of sprite) expect(letters).toMatch(row);
});

test.each([
  [SMALL_CARD, 256],
  [LARGE_CARD, 16],
  [{ columns: 11, rows: 7 }, 'none'],
])('at %o in %s, no name is cut, and no two cards of a game share a picture', (size, palette) => {
  for (const face of FACES) expect(drawn(size, palette, face)).not.toContain('…');
  for (const faces of [FACES.slice(0, CARDS.length), FACES.slice(CARDS.length)]) {
    const pictures = faces.map(({ picture }) => drawn(size, palette, { name: '', kind: 'remedy', picture }));
    expect(new Set(pictures).size).toBe(faces.length);
  }
});

test('a card keeps to its size, and gives nothing away before it is half turned', () => {
  const size = fc.record({ columns: fc.integer({ min: 1, max: 40 }), rows: fc.integer({ min: 1, max: 20 }) });
  const turned = fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10);
  fc.assert(
    fc.property(
      size,
      fc.constantFrom(256, 'none'),
      fc.constantFrom(...FACES),
      turned,
      (size, palette, face, turned) => {
        const card = drawn(size, palette, face, { turned });
        expect(bare(card).split('\n').map(widthOf)).toEqual(Array(size.rows).fill(size.columns));
        if (turned < 0.5) expect(card).toBe(drawn(size, palette, FACES[0], { turned }));
      },
    ),
    { seed: 1 },
  );
});

test('each reason is one sentence, and that of the selected card comes first', () => {
  const [spare, limit] = ['you need Spare Tire first', 'it is over the speed limit'];
  const cards = [limit, spare, spare, undefined, spare, 'they are not rolling'].map((whyNot) => ({ whyNot }));
  expect(reasonsOf(cards).map(({ text }) => text)).toEqual([
    'Cards 2, 3 and 5 need Spare Tire first.',
    'Card 1 is over the speed limit.',
    'Card 6: they are not rolling.',
  ]);
  expect(reasonsOf(cards, 5)[0].text).toBe('Card 6: they are not rolling.');
});
