import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { JsonFile } from '../../mod/json-file';
import { id } from '../../mod/schema/fields';
import { LEVELS } from '../../mod/schema/game-options';
import { takingTurns } from '../../util/turns';
import { whyNewer } from '../newer-format';
import { readBytes } from '../read-folder';
import { writeFileSafely } from '../write-file';

const FORMAT = 1;

export const winSchema = z.object({
  difficulty: z.enum(LEVELS),
  time: z.int().min(0),
  carried: z.record(id, z.json()),
});

const profileSchema = z.looseObject({
  format: z.literal(FORMAT),
  difficulty: z.enum(LEVELS).default('normal'),
  /** By scenario. Those that the campaign no longer lists are kept. */
  wins: z.record(id, winSchema).default({}),
});

export type Profile = z.output<typeof profileSchema>;

/** The user's progress: `campaigns/profile-ID.json` in the Waystead folder. It is read for each use, since other windows write it too. */
export class Profiles {
  readonly #inTurn = takingTurns();

  constructor(private readonly home: string) {}

  /** Throws an InputError for a file that cannot be read, which is then never written over, except by `reset`. */
  async read(campaign: string): Promise<Profile> {
    const path = this.#pathOf(campaign);
    if (!existsSync(path)) return profileSchema.parse({ format: FORMAT });
    const file = new JsonFile(path, await readBytes(path));
    file.refuseNewerFormat('profile', FORMAT);
    return file.check(profileSchema);
  }

  change(campaign: string, changesTo: (old: Profile) => Partial<Profile>): Promise<void> {
    return this.#write(campaign, async () => {
      const old = await this.read(campaign);
      return { ...old, ...changesTo(old) };
    });
  }

  /** The old file is kept beside the new one. That of a newer Waystead is left as it is. */
  reset(campaign: string): Promise<void> {
    const path = this.#pathOf(campaign);
    return this.#write(campaign, async () => {
      if (existsSync(path)) {
        const bytes = await readBytes(path);
        const refusal = whyNewer(path, bytes, 'profile', FORMAT);
        if (refusal) throw refusal;
        await writeFileSafely(`${path}.old`, bytes);
      }
      return { format: FORMAT };
    });
  }

  #write(campaign: string, make: () => Promise<object>): Promise<void> {
    return this.#inTurn(async () =>
      writeFileSafely(
        this.#pathOf(campaign),
        `${JSON.stringify(profileSchema.parse(await make()), null, 2)}\n`,
      ),
    );
  }

  #pathOf(campaign: string): string {
    // Windows keeps names such as "con" and "aux" for itself.
    return join(this.home, 'campaigns', `profile-${id.parse(campaign)}.json`);
  }
}
