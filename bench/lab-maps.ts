import { isShipped } from '../engine/host/file-access';
import type { Request } from '../engine/lab/tournament/studies';
import type { ModFiles } from '../engine/mod/content';
import { loadContent } from '../engine/mod/load-content';
import { readManifest } from '../engine/mod/mod-order';
import { generateMap } from '../engine/survey/generator/generate';
import { usualPlan } from '../engine/survey/generator/plan';

/** Games on two small generated maps for two. */
export function onSmallMaps(mods: ModFiles[], games: number, minutes: number): Request {
  const content = loadContent(mods);
  const shipped = mods.filter(({ root }) => isShipped(root)).map((mod) => readManifest(mod).id);
  const maps = [3, 4].map((seed) => {
    const plan = {
      ...usualPlan(content),
      width: 64,
      height: 56,
      players: 2,
      seed,
      symmetry: 'rotate',
    } as const;
    return { file: `seed ${seed}`, name: `Seed ${seed}`, map: generateMap(plan, content).map };
  });
  return {
    games,
    minutes,
    seed: 1,
    start: 'headquarters',
    router: 'table',
    mods,
    content,
    shipped,
    maps,
  };
}
