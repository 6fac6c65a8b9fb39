import { InputError } from '../map/input-error';
import { NONE } from '../map/lattice';
import type { Content, Entry, Origin } from './content';
import type { Amount } from './rule-types';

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

/** Turns the ids in one entry into indices, and blames that entry for unknown ones. */
export class Resolver {
  constructor(
    readonly content: Content,
    private readonly indices: Indices,
    private readonly entry: Origin,
  ) {}

  fault(reason: string): InputError {
    // What it overrides worked without it.
    const { file, line } = this.entry.lastOverride ?? this.entry.place;
    return new InputError(file, `${this.entry.id}: ${reason}`, line);
  }

  index(kind: Kind, id: string | null | undefined): number {
    if (id === null || id === undefined) return NONE;
    const index = this.indices[kind].get(id);
    if (index === undefined) throw this.fault(`there is no ${kind} "${id}"`);
    return index;
  }

  /** The objects that have a tag. There must be some. */
  tagged(tag: string): number[] {
    const objects = this.content.objects.flatMap(({ tags }, index) => (tags.includes(tag) ? [index] : []));
    if (objects.length === 0) throw this.fault(`no object has the tag "${tag}"`);
    return objects;
  }

  workerEntry(id: string): Entry<'workers'> {
    return this.content.workers[this.worker(id) - this.content.wares.length];
  }

  good(id: string): number {
    return this.index('ware or worker', id);
  }

  ware(id: string): number {
    if (this.good(id) >= this.content.wares.length)
      throw this.fault(`"${id}" is a worker, where a ware is needed`);
    return this.good(id);
  }

  worker(id: string | undefined): number {
    if (id === undefined) return NONE;
    if (this.good(id) < this.content.wares.length)
      throw this.fault(`"${id}" is a ware, where a worker is needed`);
    return this.good(id);
  }

  amounts(counts: Record<string, number> = {}, kind: 'good' | 'ware' = 'good'): Amount[] {
    return Object.entries(counts).map(([id, count]) => ({ good: this[kind](id), count }));
  }
}
