import type { ModFiles } from '../content';
import { readManifest } from '../mod-order';

/**
 * A mod after all that it depends on, and nothing else. The order follows from the manifests alone, so a game of
 * these mods is the same whatever else is at hand. Of two with one id, the earlier in `available` counts. One that
 * is missing is left for loading to explain.
 */
export function withDependencies(mod: ModFiles, available: ModFiles[]): ModFiles[] {
  const byId = new Map(available.toReversed().map((other) => [readManifest(other).id, other]));
  const ordered: ModFiles[] = [];
  const visit = (next: ModFiles): void => {
    const { id, dependencies } = readManifest(next);
    byId.delete(id);
    for (const wanted of Object.keys(dependencies).sort()) {
      const dependency = byId.get(wanted);
      if (dependency) visit(dependency);
    }
    ordered.push(next);
  };
  visit(mod);
  return ordered;
}
