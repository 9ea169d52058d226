import Protocol from 'ssh2/lib/protocol/Protocol.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../source/engine/lists.ts';
import { eventually } from '../support/eventually.ts';
import { serve } from '../support/server.ts';
import { serverHere } from '../support/server-here.ts';
import { connect } from '../support/ssh-client.ts';
import { KEY } from '../support/terminal.ts';

test('compressed clients that send six arrows and hang up stop nobody else', async () => {
  const server = await serve();
  const bob = await server.guest('bob', 'race A B --no-animation');
  for (const turn of range(5)) {
    const ann = await server.guest('ann', undefined, { algorithms: { compress: ['zlib@openssh.com'] } });
    await ann.sees('Lobby');
    ann.type(KEY.down.repeat(6));
    ann.client._sock.end();
    await ann.ended;
    bob.type(' ');
    await bob.sees(`turn ${turn + 1}`);
  }
  expect(server.log).not.toContain('fault');
});

/** From now on, the server's packets of this kind throw. */
function breakSending(method) {
  const send = Protocol.prototype[method];
  const spy = vi.spyOn(Protocol.prototype, method).mockImplementation(function (...args) {
    if (this._server) throw new Error('cannot send');
    return send.apply(this, args);
  });
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test.each([
  ['channelData', 'dice A B', true],
  ['channelData', '--version', false],
  ['channelExtData', 'nonsense', false],
  ['exitStatus', '--version', false],
  ['channelEOF', '--version', false],
  ['channelClose', '--version', false],
  ['channelSuccess', 'dice A B', true],
  ['channelOpenConfirm', 'dice A B', true],
  ['authSuccess', '', false],
])('when %s throws for "%s", only that connection ends', async (method, command, pty) => {
  const { classroom, guest, invitation } = await serverHere();
  const bob = await guest('bob', 'race A B --no-animation');
  await bob.sees('turn 0');
  const broken = breakSending(method);
  const ann = await connect(invitation.port).catch(() => undefined);
  ann?.exec(command, { pty }, (_, channel) => channel?.resume());
  if (ann) await new Promise((resolve) => ann.on('close', resolve));
  expect(broken.mock.results).toContainEqual(expect.objectContaining({ type: 'throw' }));
  broken.mockRestore();
  await eventually(() => expect(classroom.get().members.map(({ name }) => name)).toEqual(['bob']));
  bob.type(' ');
  await bob.sees('turn 1');
});

test.each(['race A B', 'odds dice --games 100000000 --plain'])(
  'Ctrl+C is taken after a paste of 2 MB into "%s"',
  async (command) => {
    const server = await serve();
    const ann = await server.guest('ann', command);
    for (const _ of range(2048)) ann.type('il'.repeat(512));
    ann.type('\x03');
    await eventually(() => expect(ann.closed).toBe(true));
    expect(await ann.ended).toBe(130);
  },
);

test.each([false, true])(
  'Ctrl+C is taken after a paste of 2 MB into a browser (spoken: %s)',
  async (spoken) => {
    const server = await serve(['--web', '0']);
    const ann = await server.webGuest('ann', { spoken });
    await eventually(() => expect(ann.output).not.toBe(''));
    ann.type('zy'.repeat(2 ** 20));
    ann.type('\x03');
    await eventually(() => expect(ann.closed).toBe(true));
    expect(await ann.ended).toBe('over');
  },
);

test.each([0, 1])('a client whose largest packet is %i bytes is refused, and nobody else', async (bytes) => {
  const server = await serve();
  const bob = await server.guest('bob', 'race A B --no-animation');
  const open = Protocol.prototype.session;
  const spy = vi.spyOn(Protocol.prototype, 'session').mockImplementation(function (channel, window) {
    open.call(this, channel, window, bytes);
  });
  const eve = await connect(server.port);
  onTestFinished(() => eve.destroy());
  let isRefused = false;
  eve.on('close', () => (isRefused = true));
  eve.exec('race A B', { pty: true }, (_, channel) => channel?.resume());
  spy.mockRestore();
  await eventually(() => expect(isRefused).toBe(true));
  bob.type(' ');
  await bob.sees('turn 1');
  expect(await server.stop('SIGTERM')).toBe(143);
});
