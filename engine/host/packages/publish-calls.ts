import { join } from 'node:path';
import { totalBytes } from '../../formats/limits';
import { drawPicture } from '../../formats/picture/write-picture';
import { ROW_HEIGHT } from '../../formats/triangle-at';
import { readModMap } from '../../lab/scenario/sources';
import type { ModFiles } from '../../mod/content';
import { readManifest } from '../../mod/mod-order';
import { changesBetween, diffOf } from '../../mod/package/changes';
import { packageFiles } from '../../mod/package/package-files';
import { isLitter, isPackageName, PACKAGE_ENDING, packageName } from '../../mod/package/paths';
import type { Host } from '../service';
import { packagesFolder } from '../workspace';
import type { PackagesApi } from './api';
import type { RunJob } from './calls';
import { lastPackageOf } from './last-package';
import { checkMod, findUses, packMod } from './pack';

const THUMBNAIL_SIDE = 720;
const NOTHING: ModFiles = { root: '', files: {} };

type PublishApi = Pick<
  PackagesApi,
  'publishState' | 'diffSincePackage' | 'drawThumbnail' | 'runPreflight' | 'packMod' | 'indexPackages'
>;

export function publishCalls({ workspace: { home }, editedMod, access }: Host, run: RunJob): PublishApi {
  const saved = async (): Promise<ModFiles> => {
    const { own, sources, problem } = await editedMod.loadWhatWorks();
    // The folder cannot be read, so `own` is outdated.
    if (!sources && problem) throw problem;
    return own;
  };

  return {
    async publishState() {
      const own = await saved();
      const mod = packageFiles(own);
      const manifest = readManifest(mod);
      const last = await lastPackageOf(home, manifest.id);
      return {
        uses: await findUses(mod, home),
        fileCount: Object.keys(mod.files).length,
        size: totalBytes(Object.values(mod.files)),
        leftOut: Object.keys(own.files).filter(isLitter),
        last: last && { version: last.manifest.version, size: last.bytes.length, sha256: last.sha256 },
        changes: changesBetween(last?.mod ?? NOTHING, mod),
        suggestedPath: join(packagesFolder(home), packageName(manifest)),
      };
    },
    async diffSincePackage(path) {
      const mod = packageFiles(await saved());
      return diffOf(path, (await lastPackageOf(home, readManifest(mod).id))?.mod ?? NOTHING, mod);
    },
    async drawThumbnail(path) {
      const { mods, content } = await editedMod.load();
      const map = readModMap(mods, content, path);
      const scale = THUMBNAIL_SIDE / Math.max(map.width, map.height * ROW_HEIGHT);
      return drawPicture(
        map,
        content,
        Math.round(map.width * scale),
        Math.round(map.height * ROW_HEIGHT * scale),
      );
    },
    runPreflight: (minutes) => run('publish', async (job) => checkMod(await saved(), home, { minutes }, job)),
    packMod: (path) =>
      run('publish', async (job) => {
        access.check(path);
        const out = isPackageName(path) ? path : path + PACKAGE_ENDING;
        access.checkCompleted(path, out);
        return packMod(await saved(), home, { out }, job);
      }),
    indexPackages: (folder) =>
      run('publish', async (job) => {
        access.check(folder);
        return (await (await import('./write-catalogue')).writeCatalogue(folder, undefined, job)).warnings;
      }),
  };
}
