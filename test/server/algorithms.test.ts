import { createConnection } from 'node:net';
import { expect, test } from 'vitest';
import { serve } from '../support/server.ts';

/** The lists in the server's first packet (RFC 4253, section 7.1), by ssh2's names for them. */
async function offerAt(port) {
  const socket = createConnection(port, '127.0.0.1');
  socket.write('SSH-2.0-test\r\n');
  let [bytes, packet] = [Buffer.alloc(0), Buffer.alloc(0)];
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    packet = bytes.subarray(bytes.indexOf('\n') + 1);
    if (packet.length > 4 && packet.length >= 4 + packet.readUInt32BE()) break;
  }
  // After the length, the padding's length, the type and the cookie.
  let at = 4 + 1 + 1 + 16;
  const [kex, serverHostKey, cipher, , hmac, , compress] = Array.from({ length: 7 }, () => {
    const start = at + 4;
    at = start + packet.readUInt32BE(at);
    return packet.toString('ascii', start, at).split(',');
  });
  // Two names among the key exchanges only announce extensions.
  return {
    kex: kex.filter((name) => !/^(ext-info|kex-strict)/.test(name)),
    serverHostKey,
    cipher,
    hmac,
    compress,
  };
}

test('every algorithm that is offered works', async () => {
  const server = await serve();
  const offer = await offerAt(server.port);
  expect(offer.kex).toContain('curve25519-sha256');
  // Plain zlib would start before the login.
  expect(offer.compress).toEqual(['none', 'zlib@openssh.com']);
  for (const [kind, names] of Object.entries(offer)) {
    for (const name of names) {
      // This cipher has no check of its own, so that the hmac is used.
      const algorithms = { cipher: ['aes128-ctr'], [kind]: [name] };
      await expect(server.run('--version', '', { algorithms }), name).resolves.toMatchObject({ status: 0 });
    }
  }
});
