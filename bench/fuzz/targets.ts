import { compileQuickJs } from '../../engine/host/quickjs';
import { readShippedMods } from '../../engine/host/shipped-mods';
import type { Content } from '../../engine/mod/content';
import { loadContent } from '../../engine/mod/load-content';
import { gameTargets } from './game-targets';
import { mapTargets } from './map-targets';
import { modTargets } from './mod-targets';
import { recoveryTargets } from './recovery-targets';
import { storedTargets } from './stored-targets';
import type { Target } from './target';
import { tinyMod } from './tiny-mod';

/** Every parser of ours, by name. Each makes its seeds only when it is asked for. */
export async function allTargets(
  shipped: Content,
  scratch: string,
): Promise<Record<string, () => Target | Promise<Target>>> {
  const [tiny, quickJs] = [tinyMod(await readShippedMods()), await compileQuickJs()];
  return {
    ...mapTargets(shipped),
    ...modTargets(shipped, tiny, quickJs),
    ...gameTargets(tiny, quickJs, scratch),
    ...storedTargets(scratch),
    ...recoveryTargets(loadContent([tiny]), scratch),
  };
}
