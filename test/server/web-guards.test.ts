import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { ownOrigin, urlOf } from '../../source/server/web-site.ts';
import { MAX_MESSAGE_BYTES } from '../../source/web/protocol.ts';
import { emptyHome, serve } from '../support/server.ts';
import { serverHere } from '../support/server-here.ts';
import { openSocket } from '../support/web-client.ts';

async function get(port, path, headers = {}, method = 'GET') {
  const [response] = await once(
    request({ host: '127.0.0.1', port, path, headers, method }).end(),
    'response',
  );
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test('only our own files are served, zipped and under a strict policy', async () => {
  const { webPort } = await serve(['--web', '0']);
  const { headers, body } = await get(webPort, '/?from=mail', { 'accept-encoding': 'gzip, br' });
  expect(gunzipSync(body)).toEqual(readFileSync('dist/web/index.html'));
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(headers['x-content-type-options']).toBe('nosniff');
  expect((await get(webPort, '/', { 'if-none-match': headers.etag })).status).toBe(304);
  expect((await get(webPort, '/', {}, 'POST')).status).toBe(405);
  expect((await get(webPort, '/', { host: `other.example:${webPort}` })).status).toBe(403);
  for (const path of ['/../cli.js', '/%2e%2e/cli.js', '/cli.js', '//', '/%', '/constructor', '/socket'])
    expect((await get(webPort, path)).status, path).toBe(404);
});

test("another site's page cannot open the socket, even under a name that leads here", async () => {
  const { port } = (await serverHere()).invitation.web;
  const as = (host, origin = `http://${host}`) => openSocket(port, { origin, headers: { host } });
  for (const origin of ['http://other.example', 'null', 'http://127.0.0.1:1', `https://127.0.0.1:${port}`])
    await expect(as(`127.0.0.1:${port}`, origin), origin).rejects.toThrow('403');
  await expect(as(`other.example:${port}`)).rejects.toThrow('403');
  (await as(`localhost:${port}`)).terminate();
});

test('a server goes by its addresses, and by the name that --host gave', () => {
  const site = { name: 'Maths.example' };
  const hosts = ['[::1]:80', '10.0.0.7:8080', 'maths.example', 'localhost.other.example', 'a@localhost', ''];
  expect(hosts.map((host) => ownOrigin(site, host))).toEqual([
    ...['http://[::1]', 'http://10.0.0.7:8080', 'http://maths.example'],
    ...[undefined, undefined, undefined],
  ]);
  expect(urlOf(site, '::1', 8080)).toBe('http://[::1]:8080');
});

test('a malformed or oversized message costs only its connection', async () => {
  const { invitation, webGuest, log } = await serverHere();
  const bob = await webGuest('bob');
  const hello = { type: 'hello', name: 'eve', columns: 80, rows: 24 };
  const wrong = [
    ...['', '{', 'null', '[]', Buffer.from([0xff])],
    ...[
      { type: 'other' },
      { type: 'keys', text: 1 },
      { type: 'keys', text: 'x'.repeat(MAX_MESSAGE_BYTES) },
      { type: 'size', columns: -1, rows: 2.5 },
      { ...hello, name: {} },
    ].map((message) => JSON.stringify(message)),
  ];
  for (const message of [...wrong, '{"type":"keys","text":"q"}']) {
    const socket = await openSocket(invitation.web.port);
    socket.send(message);
    await once(socket, 'close');
  }
  for (const message of [...wrong, JSON.stringify(hello)]) {
    const eve = await webGuest('eve', { emulate: false });
    eve.socket.send(message);
    await eve.ended;
  }
  bob.type('?');
  await bob.sees('The aim');
  expect(log.join()).not.toContain('fault');
});

async function refusal(...args) {
  const server = await serve(args);
  expect(await server.ended).toBe(2);
  return server.log;
}

test('there is no page without --web, and its flags are checked', async () => {
  const { port, log } = await serve();
  expect(log).not.toContain('browser');
  const said = await Promise.all([
    refusal('--web', String(port)),
    refusal('--cert', 'a', '--key', 'b'),
    refusal('--web', '--cert', 'a'),
    refusal('--web', '--cert', 'README.md', '--key', 'README.md'),
  ]);
  expect(said).toEqual(
    ['choose another with --web', 'Add --web', 'both --cert and --key', 'not a certificate'].map((text) =>
      expect.stringContaining(text),
    ),
  );
});

describe.skipIf(spawnSync('openssl', ['version']).error && !process.env.CI)('with openssl', () => {
  function certificate(names) {
    const { home } = emptyHome();
    const make = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=class -out c -keyout k -addext subjectAltName=${names}`;
    execFileSync('openssl', make.split(' '), { cwd: home, stdio: 'ignore' });
    return [join(home, 'c'), join(home, 'k')];
  }

  test("--cert and --key give HTTPS, at the certificate's name", async () => {
    const [[cert, key], [, otherKey]] = [certificate('DNS:class.example'), certificate('DNS:other.example')];
    const [server, said] = await Promise.all([
      serve(['--web', '0', '--cert', cert, '--key', key]),
      refusal('--web', '0', '--cert', cert, '--key', otherKey),
    ]);
    expect(said).toContain('is not the key of --cert');
    const host = `class.example:${server.webPort}`;
    expect(server.log).toContain(`In a browser: https://${host}\nHost key`);
    const options = {
      ca: readFileSync(cert),
      origin: `https://${host}`,
      headers: { host },
      servername: 'class.example',
    };
    await (await server.webGuest('ann', options)).sees('Lobby');
  });
});
