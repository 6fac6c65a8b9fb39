import { existsSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../map/input-error';
import { JsonFile } from '../mod/json-file';
import type { RecentMap, Settings } from './api';
import type { RecentMod } from './mods/api';
import { readBytes } from './read-folder';
import { writeFileSafely } from './write-file';

const FORMAT = 1;

const storedSchema = z.looseObject({
  format: z.literal(FORMAT),
  theme: z.enum(['system', 'light', 'dark']).default('system'),
  preferences: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).default({}),
  recentMaps: z
    .array(
      z.object({
        path: z.string(),
        name: z.string(),
        width: z.number(),
        height: z.number(),
        players: z.number(),
        openedAt: z.number(),
      }),
    )
    .default([]),
  recentMods: z.array(z.object({ root: z.string(), name: z.string() })).default([]),
});

export interface StoredSettings extends Settings {
  recentMaps: RecentMap[];
  recentMods: RecentMod[];
}

/** `settings.json` in the Waystead folder. It is read for each use, since other windows write it too. */
export class SettingsStore {
  readonly #file: string;
  #lastChange: Promise<unknown> = Promise.resolve();

  constructor(home: string) {
    this.#file = join(home, 'settings.json');
  }

  async read(): Promise<StoredSettings> {
    await this.#lastChange;
    return (await this.#load()).settings;
  }

  change(changesTo: (old: StoredSettings) => Partial<StoredSettings>): Promise<StoredSettings> {
    const change = this.#lastChange.then(async () => {
      const { settings, unreadable } = await this.#load();
      const changed = storedSchema.parse({ ...settings, ...changesTo(settings) });
      if (unreadable) await copyFile(this.#file, `${this.#file}.unreadable`);
      await writeFileSafely(this.#file, `${JSON.stringify(changed, null, 2)}\n`);
      return changed;
    });
    this.#lastChange = change.catch(() => {});
    return change;
  }

  // Broken settings must not keep the app from starting.
  async #load(): Promise<{ settings: StoredSettings; unreadable: boolean }> {
    const defaults = storedSchema.parse({ format: FORMAT });
    if (!existsSync(this.#file)) return { settings: defaults, unreadable: false };
    try {
      const file = new JsonFile(this.#file, await readBytes(this.#file));
      return { settings: file.check(storedSchema), unreadable: false };
    } catch (error) {
      if (error instanceof InputError) return { settings: defaults, unreadable: true };
      throw error;
    }
  }
}
