import semver from 'semver';
import { InputError } from '../../map/input-error';
import { indexBy, reach } from '../../util/collections';
import type { Manifest } from '../schema/manifest';
import { MAX_MODS } from './limits';

const MAX_TRIES = 20_000;

/** One version of a mod. */
export type Release = Pick<Manifest, 'id' | 'version' | 'dependencies'>;

export interface Wish {
  id: string;
  /** Without it, the newest version that fits. */
  range?: string;
}

export interface Choices<Offer extends Release> {
  shipped: Release[];
  installed: Release[];
  /** Packages at hand. No other version of these is considered. */
  given: Offer[];
  /** A catalogue's. Undefined without a catalogue. */
  offered?: Offer[];
}

export interface Resolution<Offer> {
  /** What to install or replace, dependencies first. */
  offers: Offer[];
  /** Why a wish did not get the newest version. */
  heldBack?: string;
}

interface Need extends Wish {
  by?: Release;
}

type Chosen = Map<string, { release: Release; need: Need }>;

export const labelOf = ({ id, version }: Pick<Release, 'id' | 'version'>): string => `"${id}" ${version}`;

/** Releases before pre-releases, and the newest first. */
export function byPreference(a: Pick<Release, 'version'>, b: Pick<Release, 'version'>): number {
  const isEarly = ({ version }: typeof a): number => Number(semver.prerelease(version) !== null);
  return isEarly(a) - isEarly(b) || semver.rcompare(a.version, b.version);
}

const fits = ({ version }: Release, { range }: Need): boolean =>
  range === undefined || semver.satisfies(version, range);

const needsOf = (by: Release): Need[] =>
  Object.entries(by.dependencies).map(([id, range]) => ({ id, range, by }));

function demandOf({ id, range, by }: Need): string {
  const what = range === undefined ? `"${id}"` : `"${id}" ${range}`;
  return by ? `${labelOf(by)} needs ${what}` : `you asked for ${what}`;
}

/** The ids of all that depend on a mod, directly or not. */
export function dependentsOf(id: string, releases: Release[]): string[] {
  const needing = (needed: string): string[] =>
    releases.filter(({ dependencies }) => Object.hasOwn(dependencies, needed)).map((release) => release.id);
  return [...reach([id], needing)].slice(1);
}

/** Dependencies first, or the words for a circle. */
function inOrder(chosen: Chosen): Release[] | string {
  const ordered = new Set<Release>();
  const visit = (release: Release, chain: string[]): string | undefined => {
    if (ordered.has(release)) return undefined;
    const path = [...chain, release.id];
    if (chain.includes(release.id))
      return `circular dependency: ${path.slice(chain.indexOf(release.id)).join(' → ')}`;
    for (const id of Object.keys(release.dependencies)) {
      const circle = visit(chosen.get(id)!.release, path);
      if (circle) return circle;
    }
    ordered.add(release);
    return undefined;
  };
  for (const { release } of chosen.values()) {
    const circle = visit(release, []);
    if (circle) return circle;
  }
  return [...ordered];
}

/**
 * Chooses one version of each mod, so that the wishes and all that is installed get what they need. An installed
 * dependency stays as it is where it can, and is never downgraded unasked. `subject` is blamed if there is no way.
 */
export function resolve<Offer extends Release>(
  subject: string,
  wishes: Wish[],
  { shipped, installed, given, offered }: Choices<Offer>,
): Resolution<Offer> {
  const offeredById = indexBy(offered?.toSorted(byPreference) ?? [], ({ id }) => [id]);
  const find = (releases: Release[], id: string): Release | undefined => releases.find((r) => r.id === id);

  const candidatesOf = (id: string): Release[] => {
    const fixed = find(shipped, id) ?? find(given, id);
    if (fixed) return [fixed];
    const present = find(installed, id);
    const others = offeredById.get(id) ?? [];
    if (!present) return others;
    const newer = others.filter(({ version }) => semver.gt(version, present.version));
    const wish = wishes.find((other) => other.id === id);
    if (!wish) return [present, ...newer];
    // The catalogue's copy comes first, so that installing again mends a damaged one.
    return [
      ...(wish.range ? others : others.filter((r) => semver.gte(r.version, present.version))),
      present,
    ].sort(byPreference);
  };

  const lackOf = (need: Need, candidates: Release[]): string => {
    const demand = demandOf(need);
    if (candidates.length === 0)
      return offered
        ? `${demand}, which is neither installed nor in the catalogue`
        : `${demand}, which is not installed; install it first, or name a catalogue that has it`;
    const [first] = candidates;
    if (shipped.includes(first)) return `${demand}, but this Waystead comes with ${first.version}`;
    const isOld = candidates.every(({ version }) => semver.ltr(version, need.range ?? '*'));
    const versions = [...new Set(candidates.map(({ version }) => version))].slice(0, 8).join(', ');
    const where = candidates.length === 1 && installed.includes(first) ? 'installed' : 'available';
    return `${demand}, but only ${versions} is ${where}${isOld ? ', which is too old' : ''}`;
  };

  // The first dead end is that of the preferred versions, so it says most.
  let obstacle: string | undefined;
  const giveUp = (reason: string): undefined => void (obstacle ??= reason);
  let tries = 0;

  const solve = (needs: Need[], chosen: Chosen): Release[] | undefined => {
    for (const need of needs) {
      const taken = chosen.get(need.id);
      if (!taken || fits(taken.release, need)) continue;
      const candidates = candidatesOf(need.id);
      if (taken.need.by === undefined && taken.need.range === undefined && !shipped.includes(taken.release))
        return giveUp(`${demandOf(need)}, which conflicts with ${labelOf(taken.release)}`);
      if (!candidates.some((release) => fits(release, need)) && !find(installed, need.id))
        return giveUp(lackOf(need, candidates));
      return giveUp(`conflict: ${demandOf(need)}, but ${demandOf(taken.need)}`);
    }
    const [need, ...rest] = needs.filter(({ id }) => !chosen.has(id));
    if (!need) {
      const ordered = inOrder(chosen);
      return typeof ordered === 'string' ? giveUp(ordered) : ordered;
    }
    if (chosen.size >= MAX_MODS) return giveUp(`it needs more than ${MAX_MODS} mods`);
    const candidates = candidatesOf(need.id);
    const fitting = candidates.filter((release) => fits(release, need));
    if (fitting.length === 0) return giveUp(lackOf(need, candidates));
    for (const release of fitting) {
      if ((tries += 1 + rest.length / 100) > MAX_TRIES) break;
      // An installed mod that this version would break has to be updated with it.
      const broken = installed.filter((other) =>
        needsOf(other).some((its) => its.id === release.id && !fits(release, its)),
      );
      const affected = installed.includes(release) || shipped.includes(release) ? [] : broken;
      const next = [...rest, ...needsOf(release), ...affected.map(({ id }) => ({ id }))];
      const solution = solve(next, new Map(chosen).set(need.id, { release, need }));
      if (solution) return solution;
    }
    return undefined;
  };

  const solution = solve(wishes, new Map());
  if (!solution) throw new InputError(subject, obstacle ?? 'its dependencies are too tangled to resolve');
  const isBest = (wish: Wish): boolean =>
    candidatesOf(wish.id).find((release) => fits(release, wish))?.version ===
    find(solution, wish.id)?.version;
  return {
    offers: solution.filter(
      (release): release is Offer => !shipped.includes(release) && !installed.includes(release),
    ),
    heldBack: wishes.every(isBest) ? undefined : obstacle,
  };
}
