import { expect, it } from 'vitest';
import { objectsIn } from '../support/command.ts';
import { serve } from '../support/server.ts';

it('takes house rules over SSH, for games and for odds', async () => {
  const server = await serve();
  const game = await server.run('dice Ann Bob --dice 2 --head-start 0,40 --json');
  expect(objectsIn(game.output)[1]).toMatchObject({ dice: { length: 2 }, scores: { 1: 40 } });
  const odds = await server.run('odds dice --ending round --games 10 --json');
  expect(JSON.parse(odds.output).seats.map(({ exact }) => exact)).toEqual([0.25, 0.25, 0.25, 0.25]);
  expect(await server.run('dice --goal 5 --head-start 5')).toMatchObject({
    status: 2,
    errors: expect.stringContaining('below the goal'),
  });
});
