import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

interface PageFile {
  readonly type: string;
  readonly tag: string;
  readonly plain: Buffer;
  readonly zipped: Buffer;
}

/** By their addresses. They are read once, so no request ever reaches the disk. */
export type PageFiles = ReadonlyMap<string, PageFile>;

export function readPage(folder: URL): PageFiles {
  const names = readdirSync(folder).filter((name) => extname(name) in TYPES);
  return new Map(
    names.map((name) => {
      const plain = readFileSync(new URL(name, folder));
      const tag = `W/"${createHash('sha256').update(plain).digest('base64url')}"`;
      const file = { type: TYPES[extname(name)], tag, plain, zipped: gzipSync(plain) };
      return [name === 'index.html' ? '/' : `/${name}`, file];
    }),
  );
}

/** xterm.js writes its own styles, and an older Safari does not count a WebSocket as 'self'. */
function policyFor(origin: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self'",
    `connect-src 'self' ${origin.replace(/^http/, 'ws')}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

export function refuse(response: ServerResponse, status: number, why: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${why}\n`);
}

export function sendFile(
  files: PageFiles,
  origin: string,
  { method, url = '', headers }: IncomingMessage,
  response: ServerResponse,
): void {
  const file = files.get(url.split('?')[0]);
  if (!file) refuse(response, 404, 'There is no such page.');
  else if (method !== 'GET' && method !== 'HEAD')
    refuse(response.setHeader('Allow', 'GET, HEAD'), 405, 'This page can only be read.');
  else {
    const isKnown = headers['if-none-match'] === file.tag;
    const isZipped = /\bgzip\b(?!;q=0(?![.\d]))/.test(headers['accept-encoding'] ?? '');
    const body = isZipped ? file.zipped : file.plain;
    response.writeHead(isKnown ? 304 : 200, {
      'Content-Type': file.type,
      'Content-Length': body.length,
      ...(isZipped && { 'Content-Encoding': 'gzip' }),
      'Content-Security-Policy': policyFor(origin),
      'Referrer-Policy': 'no-referrer',
      // A browser keeps the file, and asks whether it is still this release's.
      'Cache-Control': 'no-cache',
      ETag: file.tag,
      Vary: 'Accept-Encoding',
    });
    response.end(isKnown ? undefined : body);
  }
}
