import { NONE } from '../../map/lattice';
import type { Content, Entry, Origin } from '../content';
import { attempt, attemptEach, type FaultHints, ModFault, type Report, throwFault } from '../faults';
import type { Amount } from '../rule-types';
import { nearest, suggestName } from '../suggest';

type Kind =
  'ware or worker' | 'building' | 'object' | 'resource' | 'terrain' | 'creature' | 'sound' | 'model';
export type Indices = Record<Kind, Map<string, number>>;

export function indicesOf(content: Content): Indices {
  const index = (entries: { id: string }[]): Map<string, number> =>
    new Map(entries.map(({ id }, at) => [id, at]));
  return {
    'ware or worker': index([...content.wares, ...content.workers]),
    building: index(content.buildings),
    object: index(content.objects),
    resource: index(content.resources),
    terrain: index(content.terrains),
    creature: index(content.creatures),
    sound: index(content.sounds),
    model: index(content.models),
  };
}

export function entryFault(entry: Origin, reason: string, hints?: FaultHints): ModFault {
  // What it overrides worked without it.
  return new ModFault(entry.lastOverride ?? entry.place, `${entry.id}: ${reason}`, { ...hints, entry });
}

/** The fault of an entry that names something that does not exist. */
export function unknownName(entry: Origin, reason: string, name: string, known: Iterable<string>): ModFault {
  const suggestion = suggestName(name, known, 'Define it, or add the mod that does to "dependencies".');
  return entryFault(entry, reason, { suggestion, word: name, missing: name });
}

/** Turns the ids in one entry into indices, and blames that entry for unknown ones. */
export class Resolver {
  constructor(
    readonly content: Content,
    private readonly indices: Indices,
    private readonly entry: Origin,
    private readonly report: Report = throwFault,
  ) {}

  /** For a fault that ends the work at hand. */
  fault(reason: string, suggestion?: string, word?: string): ModFault {
    return entryFault(this.entry, reason, { suggestion, word });
  }

  /** For a fault after which checking can go on. */
  refuse(reason: string, suggestion?: string, word?: string): void {
    this.report(this.fault(reason, suggestion, word));
  }

  unknown(reason: string, name: string, known: Iterable<string>): ModFault {
    return unknownName(this.entry, reason, name, known);
  }

  attempt<Result>(work: () => Result): Result | undefined {
    return attempt(this.report, work);
  }

  each<Item, Result>(items: readonly Item[], work: (item: Item) => Result): Result[] {
    return attemptEach(this.report, items, work);
  }

  /** `among` are the entries that may have been meant, where not all of the kind would do. */
  index(kind: Kind, id: string | null | undefined, among?: Origin[]): number {
    if (id === null || id === undefined) return NONE;
    const known = this.indices[kind];
    const index = known.get(id);
    if (index !== undefined) return index;
    const names = among?.map((entry) => entry.id) ?? [...known.keys()];
    const fault = this.unknown(`there is no ${kind} "${id}"`, id, names);
    const meant = known.get(nearest(id, names) ?? id);
    if (meant === undefined) throw fault;
    // Lint goes on with what was meant, so that one slip of the keys is one problem.
    this.report(fault);
    return meant;
  }

  /** As `index`, but an unknown id does not end the work at hand. */
  optional(kind: Kind, id: string | null | undefined): number {
    return this.attempt(() => this.index(kind, id)) ?? NONE;
  }

  /** The objects that have a tag. There must be some. */
  tagged(tag: string): number[] {
    const all = this.content.objects;
    const objects = all.flatMap(({ tags }, index) => (tags.includes(tag) ? [index] : []));
    if (objects.length > 0) return objects;
    throw this.unknown(
      `no object has the tag "${tag}"`,
      tag,
      all.flatMap(({ tags }) => tags),
    );
  }

  workerEntry(id: string): Entry<'workers'> {
    return this.content.workers[this.worker(id) - this.content.wares.length];
  }

  good(id: string): number {
    return this.index('ware or worker', id);
  }

  ware(id: string): number {
    const good = this.index('ware or worker', id, this.content.wares);
    if (good < this.content.wares.length) return good;
    throw this.fault(`"${id}" is a worker, where a ware is needed`, 'Name one of the "wares".', id);
  }

  worker(id: string | undefined): number {
    if (id === undefined) return NONE;
    const good = this.index('ware or worker', id, this.content.workers);
    if (good >= this.content.wares.length) return good;
    throw this.fault(`"${id}" is a ware, where a worker is needed`, 'Name one of the "workers".', id);
  }

  amounts(counts: Record<string, number> = {}, kind: 'good' | 'ware' = 'good'): Amount[] {
    return this.each(Object.entries(counts), ([id, count]) => ({ good: this[kind](id), count }));
  }
}
