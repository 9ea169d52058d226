import { Box, Text, useInput } from 'ink';
import { useEffect, useState } from 'react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Broadcasts } from '../../source/server/broadcast.tsx';
import { UNLIMITED } from '../../source/terminal/keyboard.ts';
import { Surface } from '../../source/terminal/surface.tsx';
import { diceBoard } from '../../source/ui/boards/dice/index.ts';
import { useHost } from '../../source/ui/context/screen.ts';
import { rowText } from '../../source/ui/graphics/escapes.ts';
import { fakeHost, playing } from '../support/hosts.ts';
import { serverHere } from '../support/server-here.ts';
import { KEY, Terminal } from '../support/terminal.ts';

const STILL = { settings: { animation: false } };

/** Notes, for each call of a method, whether React is further up the stack. */
function watch(object, method, calls) {
  const original = object[method];
  const spy = vi.spyOn(object, method).mockImplementation(function (...args) {
    const limit = Error.stackTraceLimit;
    Error.stackTraceLimit = Infinity;
    calls.add(`${method} ${new Error().stack.includes('react-reconciler') ? 'inside' : 'outside'}`);
    Error.stackTraceLimit = limit;
    return original.apply(this, args);
  });
  onTestFinished(() => spy.mockRestore());
}

async function expectOthersToPlay() {
  const other = await Terminal.open(playing('race', ['A', 'B']), STILL);
  await other.press(' ');
  expect(other.header).toContain('turn 1');
}

function Quitting() {
  const { quit } = useHost();
  useEffect(() => quit(), [quit]);
  return null;
}

/** React is content with it, and Ink throws as it draws the border. */
const Undrawable = () => (
  <Box borderStyle="no such style">
    <Text>x</Text>
  </Box>
);

test.each([
  ['throws', () => JSON.parse('{'), 'fail'],
  ['quits in an effect', Quitting, 'quit'],
  ['cannot be drawn', Undrawable, 'fail'],
])('a screen that %s writes and ends outside React', async (_, Table, ending) => {
  const board = vi.spyOn(diceBoard, 'Component').mockImplementation(Table);
  onTestFinished(() => board.mockRestore());
  const [host, calls] = [fakeHost(), new Set()];
  const terminal = new Terminal([80, 24], host, UNLIMITED);
  watch(terminal.screen, 'write', calls);
  watch(host, ending, calls);
  terminal.display.open(playing('dice', ['A', 'B']));
  await host.clock.advance(0);
  terminal.display.close();
  expect(calls).toEqual(new Set(['write outside', `${ending} outside`]));
  await expectOthersToPlay();
});

test('a terminal whose write throws fails alone', async () => {
  const terminal = await Terminal.open(playing('dice', ['A', 'B']), STILL);
  terminal.screen.write = () => JSON.parse('{');
  await expect(terminal.press(' ')).rejects.toThrow(SyntaxError);
  await expectOthersToPlay();
});

test("a watcher's coming and going writes and unmounts outside React", async () => {
  const { classroom } = await serverHere();
  const [ann, me] = ['ann', 'cy'].map((name) =>
    classroom.enter({ name, role: 'guest', address: '', dismiss: () => {} }),
  );
  const table = classroom.open(ann, playing('dice', [], { seats: 2 }).plan);
  classroom.watch(me, table.code);
  const calls = new Set();
  const mirror = (...args) => {
    const { frames, stop } = broadcasts.subscribe(...args, host);
    const stopShowing = terminal.display.mirror(frames);
    return () => [stopShowing(), stop()];
  };
  const host = fakeHost({ inClass: { classroom, me, mirror } });
  const broadcasts = new Broadcasts(expect.unreachable);
  const terminal = new Terminal([80, 24], host, UNLIMITED);
  onTestFinished(() => terminal.display.close());
  watch(terminal.screen, 'write', calls);
  watch(Surface.prototype, 'close', calls);
  terminal.display.open({ to: 'menu' });
  await terminal.until(table.code);
  await terminal.press(KEY.esc);
  await terminal.until('Lobby');
  expect(calls).toEqual(new Set(['write outside', 'close outside']));
});

function Counter() {
  const [count, setCount] = useState(0);
  useInput(() => setCount(count + 1));
  return <Text>{count}</Text>;
}

test('a key renders again only what it changes', async () => {
  const boxes = vi.spyOn(Box, 'render');
  onTestFinished(() => boxes.mockRestore());
  const onFrame = vi.fn();
  const draw = () => (
    <Box>
      <Counter />
      <Text>still</Text>
    </Box>
  );
  const surface = new Surface(
    { columns: 9, rows: 1 },
    { draw, backdrop: () => {}, onFrame, fail: expect.unreachable },
  );
  boxes.mockClear();
  for (const key of 'abc') surface.press(key);
  expect([rowText(onFrame.mock.lastCall[0], 0, true), boxes.mock.calls.length]).toEqual(['3still   ', 0]);
  surface.close();
});
