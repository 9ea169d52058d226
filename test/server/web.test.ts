import { expect, test } from 'vitest';
import { serve } from '../support/server.ts';

test('a browser gives the password, and sits at a table with an SSH student', async () => {
  const server = await serve(['--web', '0', '--password', 'owl']);
  expect(server.log).toContain(
    `In a browser: http://127.0.0.1:${server.webPort}\nThe page is not encrypted.`,
  );
  const ann = await server.guest('ann', 'race', { password: 'owl' });
  const [, table] = await ann.sees(/join ([A-Z]{4})/);
  const [eve, bob] = await Promise.all([
    server.webGuest('eve', { password: 'cat' }),
    server.webGuest('bob', { password: 'owl', code: table }),
  ]);
  expect([await eve.ended, eve.output]).toEqual(['password', '']);
  expect(server.log).toContain('a wrong password from 127.0.0.1');
  await ann.sees('turn 0');
  ann.type(' ');
  await bob.sees('turn 1');
  await server.stop();
  expect([await bob.ended, bob.end.message]).toEqual(['over', expect.stringMatching(/Thanks for playing!$/)]);
  expect(bob.output).not.toContain('ssh -');
});
