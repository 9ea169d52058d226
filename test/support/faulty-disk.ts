import { closeSync, fstatSync, ftruncateSync, openSync } from 'node:fs';

/** Counts the calls that change the disk, and spoils one of them. */
export const disk = {
  calls: 0,
  /** `{ kind, at, share }`: what goes wrong, at which call, and how much of a spoilt write arrives. */
  fault: undefined,
  struck: false,
  /** The files whose content a power cut would lose, by inode. */
  unsynced: new Map(),
  plan(fault) {
    for (const file of this.unsynced.values()) closeSync(file);
    Object.assign(this, { calls: 0, fault, struck: false, unsynced: new Map() });
  },
};

export const FAULTS = ['short write', 'full disk', 'one failed call', 'crash', 'power cut'];

const failure = (code) => Object.assign(new Error(code), { code });

/** Throws if this call fails outright. Otherwise it says whether a write gets only part of the way. */
function isCutShort(name) {
  const { kind, at } = disk.fault ?? {};
  const call = disk.calls++;
  if (!(call >= at)) return false;
  const first = !disk.struck;
  disk.struck = true;
  if (kind === 'power cut') for (const file of disk.unsynced.values()) ftruncateSync(file);
  if (name === 'write' && (first || kind === 'full disk')) return true;
  if (kind === 'short write' || (kind === 'one failed call' && !first)) return false;
  if (kind === 'full disk' && name === 'rm') return false;
  throw failure(kind === 'full disk' ? 'ENOSPC' : 'EIO');
}

function faultyFile(file, path) {
  const { ino } = fstatSync(file.fd);
  const write = async (data) => {
    const bytes = Buffer.from(data);
    const length = isCutShort('write') ? Math.floor(bytes.length * disk.fault.share) : bytes.length;
    if (!disk.unsynced.has(ino)) disk.unsynced.set(ino, openSync(path, 'r+'));
    return file.write(bytes.subarray(0, length));
  };
  return {
    write,
    /** As Node's does, it goes on after a short write. */
    async writeFile(text) {
      for (let rest = Buffer.from(text); rest.length > 0; ) {
        rest = rest.subarray((await write(rest)).bytesWritten);
        if (rest.length > 0 && disk.fault.kind === 'full disk') throw failure('ENOSPC');
      }
    },
    async sync() {
      isCutShort('sync');
      if (disk.unsynced.has(ino)) closeSync(disk.unsynced.get(ino));
      disk.unsynced.delete(ino);
    },
    async close() {
      await file.close();
      isCutShort('close');
    },
    chown: (...args) => file.chown(...args),
    chmod: (...args) => file.chmod(...args),
  };
}

/** `node:fs/promises` on this disk. After a crash, no call changes anything. */
export function onFaultyDisk(real) {
  const spoilt =
    (name) =>
    async (...args) => {
      isCutShort(name);
      return real[name](...args);
    };
  const open = async (path, ...rest) => faultyFile(await spoilt('open')(path, ...rest), path);
  return { ...real, open, mkdir: spoilt('mkdir'), rename: spoilt('rename'), rm: spoilt('rm') };
}
