import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../map/input-error';
import { checkPath, isAtOrIn } from '../../mod/file-path';
import { isInside, refuseShipped } from '../file-access';
import { onFile } from '../file-errors';
import type { EarlierVersions } from '../recovery/earlier-versions';
import { writeFileSafely, writeFilesSafely } from '../write-file';
import type { FileWrite, Version } from './api';
import type { EditedMod } from './edited-mod';
import { refuseChanged, versionOf } from './versions';

/** Changes the open mod's files, and loses none. */
export class ModWriter {
  constructor(
    private readonly mod: EditedMod,
    private readonly home: string,
    private readonly versions: EarlierVersions,
  ) {}

  write(root: string, writes: FileWrite[]): Promise<Version[]> {
    return this.#change(root, async () => {
      const files = writes.map(({ path }) => this.#fileAt(path));
      for (const file of files) await this.versions.keep(file);
      for (const [index, { path, replaces }] of writes.entries()) {
        if (replaces === null) checkPath(path);
        await refuseChanged(files[index], replaces, 'your version is still in the editor');
      }
      const manifest = join(root, 'mod.json');
      if (this.mod.isUnmade) await writeFileSafely(manifest, this.mod.firstManifest());
      await writeFilesSafely(writes.map(({ bytes }, index) => [files[index], bytes]));
      return writes.map(({ bytes }) => versionOf(bytes));
    });
  }

  move(root: string, from: string, to: string): Promise<void> {
    return this.#change(root, async () => {
      checkPath(to);
      const [source, target] = [this.#movableAt(from), this.#fileAt(to)];
      if (isAtOrIn(to, from)) throw new InputError(from, 'cannot be moved into itself');
      await onFile(from, async () => {
        await mkdir(dirname(target), { recursive: true });
        // Where letter case does not count, a file that only changes its case exists under both names.
        const isRecased = from.toLowerCase() === to.toLowerCase();
        const isTaken = isRecased
          ? (await readdir(dirname(target))).includes(basename(target))
          : existsSync(target);
        if (isTaken) throw new InputError(to, 'exists already');
        await rename(source, target);
      });
    });
  }

  remove(root: string, path: string): Promise<string> {
    return this.#change(root, async () => {
      const file = this.#movableAt(path);
      const kept = await this.#placeInTrash(path);
      // The trash may be on another disk, which a rename cannot reach.
      await onFile(path, () => cp(file, kept, { recursive: true }).then(() => rm(file, { recursive: true })));
      return kept;
    });
  }

  async keepInTrash(path: string, bytes: Uint8Array): Promise<string> {
    const kept = await this.#placeInTrash(path);
    await writeFileSafely(kept, bytes);
    return kept;
  }

  #placeInTrash(path: string): Promise<string> {
    const trash = join(this.home, 'trash');
    const day = new Date().toISOString().split('T')[0];
    return onFile(trash, async () => {
      await mkdir(trash, { recursive: true });
      const folder = await mkdtemp(join(trash, `${day}-${basename(this.mod.root)}-`));
      return join(folder, basename(this.#fileAt(path)));
    });
  }

  #change<Result>(root: string, work: () => Promise<Result>): Promise<Result> {
    const done = this.mod.inTurn(() => {
      if (root !== this.mod.root) throw new InputError(root, 'is not the open mod any more; open it again');
      refuseShipped(root);
      return work();
    });
    return done.finally(() => this.mod.announce());
  }

  #fileAt(path: string): string {
    const file = join(this.mod.root, path);
    const isHidden = path.split(/[\\/]/).some((part) => part === '' || part.startsWith('.'));
    if (isHidden || !isInside(this.mod.root, file)) throw new InputError(path, 'is not a file of the mod');
    return file;
  }

  #movableAt(path: string): string {
    if (path.toLowerCase() === 'mod.json')
      throw new InputError(path, 'makes this folder a mod, and has to stay');
    return this.#fileAt(path);
  }
}
