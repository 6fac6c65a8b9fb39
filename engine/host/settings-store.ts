import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../map/input-error';
import { JsonFile } from '../mod/json-file';
import { takingTurns } from '../util/turns';
import type { RecentMap, Settings } from './api';
import type { RecentMod } from './mods/api';
import { whyNewer } from './newer-format';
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
  /** Stands in for a file that has to stay as it is. */
  #inMemory: StoredSettings = storedSchema.parse({ format: FORMAT });
  readonly #inTurn = takingTurns();

  constructor(home: string) {
    this.#file = join(home, 'settings.json');
  }

  async read(): Promise<StoredSettings> {
    return (await this.#inTurn(() => this.#load())).settings;
  }

  /** Why changes last only until the app is closed. */
  async whyUnused(): Promise<string | null> {
    return (await this.#load()).refusal?.message ?? null;
  }

  change(changesTo: (old: StoredSettings) => Partial<StoredSettings>): Promise<StoredSettings> {
    return this.#inTurn(async () => {
      const { settings, broken, refusal } = await this.#load();
      const changed = storedSchema.parse({ ...settings, ...changesTo(settings) });
      if (refusal) return (this.#inMemory = changed);
      if (broken) await writeFileSafely(`${this.#file}.unreadable`, broken);
      await writeFileSafely(this.#file, `${JSON.stringify(changed, null, 2)}\n`);
      return changed;
    });
  }

  // Broken settings must not keep the app from starting.
  async #load(): Promise<{ settings: StoredSettings; broken?: Uint8Array; refusal?: InputError }> {
    const settings = this.#inMemory;
    if (!existsSync(this.#file)) return { settings };
    let bytes: Uint8Array | undefined;
    try {
      bytes = await readBytes(this.#file);
      return { settings: new JsonFile(this.#file, bytes).check(storedSchema) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return {
        settings,
        broken: bytes,
        refusal: bytes ? whyNewer(this.#file, bytes, 'settings', FORMAT) : error,
      };
    }
  }
}
