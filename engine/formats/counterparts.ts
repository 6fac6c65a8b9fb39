import { InputError } from '../map/input-error';
import { NONE } from '../map/lattice';
import type { Entry } from '../mod/content';
import type { Reading } from './map-format';

export type Kind = 'terrains' | 'objects' | 'resources';

/** Finds what stands for a foreign game's names in the loaded world, by the mods' `importNames`. */
export class Counterparts {
  readonly table: Entry<'importNames'>;
  readonly #rows = new Map<string, number | undefined>();
  readonly #found = new Map<string, number>();

  constructor(
    format: string,
    private readonly landscape: string,
    private readonly reading: Reading,
  ) {
    const table = reading.world.importNames.find(({ id }) => id === format);
    if (!table) throw new InputError(reading.file, `no loaded mod has the import names for "${format}"`);
    this.table = table;
  }

  /** An index into the palette. Objects and resources without a counterpart give NONE. */
  find(kind: Kind, name: string): number {
    const key = `${kind} ${name}`;
    const index = this.#found.get(key) ?? this.known(kind, name) ?? this.#guess(kind, name);
    this.#found.set(key, index);
    return index;
  }

  /** Undefined for a name that has no row. */
  known(kind: Kind, name: string): number | undefined {
    const key = `${kind} ${name}`;
    if (!this.#rows.has(key)) this.#rows.set(key, this.#lookUp(kind, name));
    return this.#rows.get(key);
  }

  #lookUp(kind: Kind, name: string): number | undefined {
    const rows = Object.entries(this.table[kind]);
    const ids = [`${this.landscape}/${name}`, name].flatMap((key) => [
      ...rows.filter(([pattern]) => pattern === key).map(([, id]) => id),
      ...rows.flatMap(([pattern, id]) => fillWildcard(pattern, key, id) ?? []),
    ]);
    return this.#firstDefined(kind, ids);
  }

  #guess(kind: Kind, name: string): number {
    const ids = Object.entries(this.table.guesses[kind])
      .filter(([words]) => words.split(' ').every((word) => name.includes(word)))
      .map(([, id]) => id);
    // A triangle cannot be empty, so the world's first terrain is the last resort.
    const index = this.#firstDefined(kind, ids) ?? (kind === 'terrains' ? 0 : NONE);
    const outcome = index === NONE ? 'was left out' : `became "${this.reading.world[kind][index].id}"`;
    this.reading.warn(`The unknown ${kind.slice(0, -1)} "${name}" ${outcome}.`);
    return index;
  }

  #firstDefined(kind: Kind, ids: string[]): number | undefined {
    const entries: { id: string }[] = this.reading.world[kind];
    return ids.map((id) => entries.findIndex((entry) => entry.id === id)).find((index) => index !== NONE);
  }
}

export function fillWildcard(pattern: string, name: string, id: string): string | undefined {
  if (!pattern.includes('*')) return undefined;
  const [start, end] = pattern.split('*');
  const rest = name.slice(start.length);
  if (!name.startsWith(start) || !rest.endsWith(end)) return undefined;
  return id.split('*').join(rest.slice(0, rest.length - end.length));
}
