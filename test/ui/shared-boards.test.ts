import { expect, onTestFinished, test, vi } from 'vitest';
import { Canvas } from '../../source/ui/graphics/canvas.ts';
import { fakeClass } from '../support/class.ts';
import { planFor } from '../support/hosts.ts';
import { Terminal } from '../support/terminal.ts';

/** Ann takes a turn at 80×24. Gives Bob's screen after it, and how many boards were drawn. */
async function afterOneTurn({ size, settings, annHasScreen = true }) {
  const { classroom, enter, hostFor } = fakeClass();
  const [ann, bob] = [enter('Ann'), enter('Bob')];
  const table = classroom.open(ann, planFor('dice', [], { seats: 2 }));
  classroom.join(bob, table.code);
  const open = (member, size, settings) =>
    Terminal.open(
      { to: 'menu' },
      { size, host: hostFor(member, { settings: { animation: false, ...settings } }) },
    );
  if (annHasScreen) await open(ann, [80, 24]);
  const bobs = await open(bob, size, settings);
  const lines = vi.spyOn(Canvas.prototype, 'lines');
  onTestFinished(() => lines.mockRestore());
  table.accessFor(ann).act({ type: 'continue' });
  await bobs.wait(1000);
  const boards = lines.mock.contexts.filter((canvas) => canvas.rows > 10).length;
  lines.mockRestore();
  return { text: bobs.text, boards };
}

test.each([
  ['the same terminal', { size: [80, 24] }, 1],
  ['another size', { size: [100, 30] }, 2],
  ['another theme', { size: [80, 24], settings: { theme: 'light' } }, 2],
  ['no colour', { size: [80, 24], settings: { color: false } }, 2],
  ['ASCII', { size: [80, 24], settings: { ascii: true } }, 2],
])(
  'a board is drawn once for each look, and a seat with %s sees what it would alone',
  async (_, bob, boards) => {
    const alone = await afterOneTurn({ ...bob, annHasScreen: false });
    expect(alone.text).toContain('turn 1');
    expect(await afterOneTurn(bob)).toEqual({ text: alone.text, boards });
  },
);
