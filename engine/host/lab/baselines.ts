import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { unzip } from '../../formats/unzip';
import { hashBytes } from '../../lab/state-codec';
import { type Baseline, canBePlayed } from '../../lab/tournament/change-study';
import { differencesOf } from '../../lab/tournament/differences';
import { portableMods } from '../../lab/tournament/sources';
import { InputError } from '../../map/input-error';
import type { ModFiles } from '../../mod/content';
import { loadContent } from '../../mod/load-content';
import { readManifest } from '../../mod/mod-order';
import type { AsOpened } from '../mods/as-opened';
import type { EditedMod } from '../mods/edited-mod';
import { lastPackageOf } from '../packages/last-package';
import { readBytes } from '../read-folder';
import { writeFileSafely } from '../write-file';
import type { BaselineId, WorkingCopy } from './api';

type Version = { name: string; mod?: ModFiles } | null;

/** Earlier versions of the open mod. People save often, so the saved files are seldom all that they compare with. */
export class Baselines {
  constructor(
    private readonly editedMod: EditedMod,
    private readonly asOpened: AsOpened,
    private readonly home: string,
  ) {}

  get #keptFile(): string {
    return join(this.home, 'baselines', `${hashBytes(strToU8(this.editedMod.root))}.zip`);
  }

  keep(files: WorkingCopy): Promise<void> {
    return writeFileSafely(
      this.#keptFile,
      zipSync(portableMods([{ root: this.editedMod.root, files }])[0].files),
    );
  }

  /** Those that load, and would play otherwise than the working copy. */
  async list(files: WorkingCopy): Promise<(Baseline & { id: BaselineId })[]> {
    const { own, others } = await this.editedMod.loadWhatWorks();
    const working = { root: own.root, files };
    const now = loadContent([...others, working]);
    const kept = this.#keptFile;
    const versions: Record<BaselineId, () => Promise<Version> | Version> = {
      saved: () => ({ name: 'the saved files', mod: own }),
      kept: async () =>
        existsSync(kept)
          ? { name: 'the kept baseline', mod: { root: kept, files: unzip(kept, await readBytes(kept)) } }
          : null,
      packed: async () => {
        const packed = await lastPackageOf(this.home, readManifest(working).id);
        return packed && { name: `the last package, ${packed.manifest.version}`, mod: packed.mod };
      },
      opened: async () => ({ name: 'the mod as it was opened', mod: await this.asOpened.get(own.root) }),
      without: () => ({ name: 'the game without the mod' }),
    };
    const found: (Baseline & { id: BaselineId })[] = [];
    for (const id of Object.keys(versions) as BaselineId[]) {
      try {
        const version = await versions[id]();
        const mods = version?.mod ? [...others, version.mod] : others;
        if (version && canBePlayed(differencesOf(now, loadContent(mods))))
          found.push({ id, name: version.name, mods });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
    return found;
  }
}
