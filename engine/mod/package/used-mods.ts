import semver from 'semver';
import type { ModFiles } from '../content';
import { readManifest } from '../mod-order';
import type { Manifest } from '../schema/manifest';
import { mentionsIn, offersOf } from './mentions';
import { dependentsOf, type Release } from './resolve';
import { withDependencies } from './with-dependencies';

const MAX_REASONS = 30;

export interface Reason {
  why: string;
  /** Inside the mod. */
  path: string;
  line: number;
}

/** A mod at hand, and what another mod takes from it. */
export interface ModUse extends Release {
  name: string;
  /** The first few. */
  reasons: Reason[];
  count: number;
  /** False if the mod may well work without it. */
  isCertain: boolean;
}

/** What a mod takes from each of the others, whatever its manifest says. It need not load. */
export function usesOf(mod: ModFiles, shipped: ModFiles[], installed: ModFiles[]): ModUse[] {
  const all = [...shipped, ...installed];
  const { id } = readManifest(mod);
  const excluded = [
    id,
    ...dependentsOf(
      id,
      all.map((each) => readManifest(each)),
    ),
  ];
  const expected = [...withDependencies(mod, all), ...shipped];
  // A thing belongs to the first mod that has it, so each comes after those that it may override.
  const sources = [...new Set([...expected, ...installed].flatMap((other) => withDependencies(other, all)))]
    .map((other) => ({ other, manifest: readManifest(other) }))
    .filter(({ manifest }) => !excluded.includes(manifest.id))
    .map(({ other, manifest: { id, name, version, dependencies } }) => {
      const use: ModUse = { id, name, version, dependencies, reasons: [], count: 0, isCertain: false };
      return { use, offers: offersOf(other), isExpected: expected.includes(other), seen: new Set<string>() };
    });

  const own = offersOf(mod);
  for (const { keys, kind, why, path, line } of mentionsIn(mod)) {
    if ((kind === 'names' || kind === 'guess') && keys.some((key) => own.has(key))) continue;
    const source = sources.find(({ offers }) => keys.some((key) => offers.has(key)));
    if (!source || (kind === 'replaces' && !source.isExpected) || source.seen.has(why)) continue;
    const { use, seen } = source;
    seen.add(why);
    const isFirstCertain = kind !== 'guess' && !use.isCertain;
    if (isFirstCertain) use.reasons.unshift({ why, path, line: line() });
    else if (use.reasons.length < MAX_REASONS) use.reasons.push({ why, path, line: line() });
    use.isCertain ||= isFirstCertain;
    use.count++;
  }
  return sources.map(({ use }) => use);
}

export interface DependencyRow {
  id: string;
  /** Undefined if the mod is not at hand. */
  use?: ModUse;
  declared?: string;
  /** What the manifest should say. Undefined to leave it out. */
  wanted?: string;
  /** `indirect` comes with another dependency, `outdated` is at hand in a version outside its range. */
  state: 'right' | 'indirect' | 'missing' | 'unused' | 'outdated' | 'absent';
}

/** Holds a manifest's dependencies against what the mod uses. */
export function compareDependencies(declared: Manifest['dependencies'], uses: ModUse[]): DependencyRow[] {
  const ids = new Set([
    ...uses.filter(({ count }) => count > 0).map(({ id }) => id),
    ...Object.keys(declared),
  ]);
  const isUsed = (id: string): boolean => uses.some((use) => use.id === id && use.count > 0);
  return [...ids].map((id): DependencyRow => {
    const use = uses.find((other) => other.id === id);
    const range = Object.hasOwn(declared, id) ? declared[id] : undefined;
    const row = { id, use, declared: range };
    // Whether it is used cannot be told without it.
    if (!use) return { ...row, state: 'absent', wanted: range };
    if (use.count === 0) return { ...row, state: 'unused' };
    const current = `^${use.version}`;
    if (range !== undefined)
      return semver.satisfies(use.version, range)
        ? { ...row, state: 'right', wanted: range }
        : { ...row, state: 'outdated', wanted: current };
    const carriers = dependentsOf(id, uses).filter((other) => Object.hasOwn(declared, other));
    if (carriers.length === 0) return { ...row, state: 'missing', wanted: current };
    return { ...row, state: 'indirect', wanted: carriers.some(isUsed) ? undefined : current };
  });
}
