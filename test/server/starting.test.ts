import { expect, onTestFinished, test, vi } from 'vitest';
import { SshServer } from '../../source/server/ssh-server.ts';
import { TableFiles } from '../../source/storage/server/table-files.ts';
import { planFor } from '../support/hosts.ts';
import { serverHere } from '../support/server-here.ts';
import { playedUntil } from '../support/sessions.ts';
import { Guest } from '../support/ssh-client.ts';

test('somebody who comes back while the tables are being restored gets their seat', async () => {
  onTestFinished(() => vi.restoreAllMocks());
  const listen = vi.spyOn(SshServer.prototype, 'listen');
  const { session } = playedUntil(planFor('dice', ['Ann', 'Bob']), () => true);
  let ann = null;
  vi.spyOn(TableFiles.prototype, 'read').mockImplementation(async () => {
    const { port } = await listen.mock.results[0].value;
    ann = await Guest.open(port, { command: 'join BCDF-GHJKLM', size: null });
    return [{ code: 'BCDF', session, rejoins: ['BCDF-GHJKLM', 'BCDF-NPQRST'] }];
  });
  const { log } = await serverHere();
  await ann.sees(/get your seat back|no table/);
  expect(log).toContain('table BCDF: Ann is back');
});
