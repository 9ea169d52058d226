import { existsSync, statSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Warn } from '../../engine/errors.ts';
import { CHOICES, type Settings } from '../../presentation/settings.ts';
import { causeOf } from '../../system/causes.ts';
import { readInput } from '../../system/files.ts';
import { checkOrdinary } from '../replace.ts';
import { isFields } from '../versioned.ts';
import { writeOwn } from '../write.ts';
import { afterDrawing, WriteQueue } from '../write-queue.ts';

const VERSION: number = 1;

function isValid([name, value]: [string, unknown]): boolean {
  return (
    Object.hasOwn(CHOICES, name) && (CHOICES[name as keyof Settings] as readonly unknown[]).includes(value)
  );
}

async function readObject(path: string): Promise<Record<string, unknown> | undefined> {
  const found: unknown = await readInput(path, 1)
    .then(JSON.parse)
    .catch(() => undefined);
  return isFields(found) ? found : undefined;
}

/** The choices made on the settings screen. Keys that a later version added are kept as they are. */
export class SettingsFile {
  readonly stored: Partial<Settings>;
  readonly #queue: WriteQueue;
  readonly #content: Record<string, unknown>;

  static async open(folder: string, warn: Warn): Promise<SettingsFile> {
    const path = join(folder, 'settings.json');
    return new SettingsFile(path, existsSync(path) ? await readObject(path) : {}, warn);
  }

  private constructor(path: string, found: Record<string, unknown> | undefined, warn: Warn) {
    const entries = Object.entries(found ?? {});
    let damaged = !found || entries.some((entry) => Object.hasOwn(CHOICES, entry[0]) && !isValid(entry));
    if (damaged) warn(`The settings file is damaged, so usual settings fill in: ${path}`);
    this.stored = Object.fromEntries(entries.filter(isValid));
    this.#content = {
      version: VERSION,
      ...Object.fromEntries(entries.filter(([name]) => !(name in CHOICES))),
      ...this.stored,
    };
    this.#queue = new WriteQueue(async () => {
      try {
        if (damaged && existsSync(path)) {
          // Copying a pipe would wait for ever.
          checkOrdinary(statSync(path));
          await copyFile(path, `${path}.damaged`);
        }
        damaged = false;
        await writeOwn(path, `${JSON.stringify(this.#content, null, 2)}\n`);
      } catch (error) {
        warn(`The settings cannot be saved: ${causeOf(error)}.`);
      }
    }, afterDrawing);
  }

  remember(change: Partial<Settings>): void {
    Object.assign(this.#content, change);
    this.#queue.request();
  }

  flush(): Promise<void> {
    return this.#queue.flush();
  }
}
