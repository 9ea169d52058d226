import { createHash } from 'node:crypto';
import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { InputError, type Warn } from '../../engine/errors.ts';
import { causeOf } from '../../system/causes.ts';
import { readInput } from '../../system/files.ts';
import { writeOwn } from '../write.ts';

interface HostKey {
  readonly text: string;
  /** As the ssh command shows it. */
  readonly fingerprint: string;
}

function parse(text: string): HostKey | undefined {
  const key = ssh2.utils.parseKey(text);
  if (key instanceof Error || !key?.isPrivateKey?.()) return undefined;
  return {
    text,
    fingerprint: `SHA256:${createHash('sha256').update(key.getPublicSSH()).digest('base64').replace(/=+$/, '')}`,
  };
}

/** The stored key, or else a new one. A damaged key is never replaced: every client would be alarmed. */
export async function hostKeyIn(folder: string, warn: Warn): Promise<HostKey> {
  const path = join(folder, 'ssh_host_ed25519_key');
  const key = parse(
    existsSync(path) ? await readInput(path, 1) : ssh2.utils.generateKeyPairSync('ed25519').private,
  );
  if (!key)
    throw new InputError(`the host key ${path} is damaged. Put back a copy, or delete it to get a new one.`);
  try {
    if (existsSync(path)) chmodSync(path, 0o600);
    else await writeOwn(path, key.text);
  } catch (error) {
    warn(`The host key cannot be stored safely, and may be different next time: ${causeOf(error)}.`);
  }
  return key;
}
