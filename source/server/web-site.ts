import { createPrivateKey, X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { createSecureContext } from 'node:tls';
import { InputError } from '../engine/errors.ts';
import { quote } from '../engine/text.ts';
import { attempt, causeOf } from '../system/causes.ts';
import { readInput } from '../system/files.ts';

export interface Certificate {
  readonly cert: string;
  readonly key: string;
  readonly details: X509Certificate;
}

/** What the web page goes by. */
export interface Site {
  /** `--host` as it was given, which may be a name. */
  readonly name: string;
  readonly certificate?: Certificate;
}

export async function readCertificate(certPath: string, keyPath: string): Promise<Certificate> {
  const [cert, key] = [await readInput(certPath, 1), await readInput(keyPath, 1)];
  const details = attempt(() => new X509Certificate(cert));
  if (!details) throw new InputError(`--cert ${quote(certPath)} is not a certificate in PEM form.`);
  const secret = attempt(() => createPrivateKey({ key, passphrase: '' }));
  if (!secret)
    throw new InputError(`--key ${quote(keyPath)} is not a private key in PEM form, with no passphrase.`);
  if (!details.checkPrivateKey(secret))
    throw new InputError(`--key ${quote(keyPath)} is not the key of --cert ${quote(certPath)}.`);
  try {
    createSecureContext({ cert, key });
  } catch (error) {
    throw new InputError(`--cert ${quote(certPath)} cannot be used: ${causeOf(error)}.`);
  }
  return { cert, key, details };
}

function schemeOf({ certificate }: Site): string {
  return certificate ? 'https' : 'http';
}

/** The page's address. With a certificate, it has a name that browsers will accept, if there is one. */
export function urlOf(site: Site, address: string, port: number): string {
  const details = site.certificate?.details;
  const listed = [...(details?.subjectAltName ?? '').matchAll(/DNS:([\w.-]+)/g)].map(([, name]) => name);
  const isCovered = (name: string): unknown =>
    attempt(() => (isIP(name) ? details?.checkIP(name) : details?.checkHost(name)));
  const host = [site.name, address, ...listed].find(isCovered) ?? address;
  return `${schemeOf(site)}://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/**
 * The origin that a request's `Host` stands for, if it is ours. Another site can point its own name at this
 * machine, so a name counts only if we know it.
 */
export function ownOrigin(site: Site, host: string = ''): string | undefined {
  const url = attempt(() => new URL(`${schemeOf(site)}://${host}`));
  if (!url || !/^[\w.:[\]-]+$/.test(host)) return undefined;
  const name = url.hostname.replace(/^\[|\]$/g, '');
  const known = ['localhost', site.name, hostname(), `${hostname()}.local`].map((each) => each.toLowerCase());
  return isIP(name) || known.includes(name) || site.certificate?.details.checkHost(name)
    ? url.origin
    : undefined;
}
