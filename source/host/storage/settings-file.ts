import { existsSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CHOICES, type Settings } from '../../ui/settings.ts';
import { causeOf, readText } from '../files.ts';
import { backgroundWriter, type Warn, type Writer, writeOwn } from './write.ts';

const VERSION: number = 1;

function isValid([name, value]: [string, unknown]): boolean {
  return (
    Object.hasOwn(CHOICES, name) && (CHOICES[name as keyof Settings] as readonly unknown[]).includes(value)
  );
}

function readObject(path: string): Record<string, unknown> | undefined {
  try {
    const found: unknown = JSON.parse(readText(path, 1));
    return found?.constructor === Object ? (found as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

/** The choices made on the settings screen. Keys that a later version added are kept as they are. */
export class SettingsFile {
  readonly stored: Partial<Settings>;
  readonly #writer: Writer;
  readonly #content: Record<string, unknown>;

  constructor(folder: string, warn: Warn) {
    const path = join(folder, 'settings.json');
    const found = existsSync(path) ? readObject(path) : {};
    const entries = Object.entries(found ?? {});
    let damaged = !found || entries.some((entry) => Object.hasOwn(CHOICES, entry[0]) && !isValid(entry));
    if (damaged) warn(`The settings file is damaged, so usual settings fill in: ${path}`);
    this.stored = Object.fromEntries(entries.filter(isValid));
    this.#content = {
      version: VERSION,
      ...Object.fromEntries(entries.filter(([name]) => !(name in CHOICES))),
      ...this.stored,
    };
    this.#writer = backgroundWriter(async () => {
      try {
        if (damaged) await copyFile(path, `${path}.damaged`);
        damaged = false;
        await writeOwn(path, `${JSON.stringify(this.#content, null, 2)}\n`);
      } catch (error) {
        warn(`The settings cannot be saved: ${causeOf(error)}.`);
      }
    });
  }

  remember(change: Partial<Settings>): void {
    Object.assign(this.#content, change);
    this.#writer.request();
  }

  flush(): Promise<void> {
    return this.#writer.flush();
  }
}
