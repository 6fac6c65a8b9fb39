import { NONE } from '../../map/lattice';
import type { MapData, MapOrigin, NamedLayer } from '../../map/map-data';
import type { Kind } from '../counterparts';
import type { Cells } from '../named-layer';
import type { ExportNames } from './export-names';
import type { Losses } from './writing';

/** A foreign name for each cell, or undefined where it is empty. */
export type ForeignLayer = (string | undefined)[];

/** What an import stored, and for each of its names the palette index that it stands for. */
export interface Stored {
  layer: NamedLayer | undefined;
  /** Undefined for a name that must not be written back. */
  indexOf(name: string): number | undefined;
}

/** The stored name wherever the map still holds its counterpart. */
export function keptNames(cells: Cells, stored: Stored): ForeignLayer {
  const { layer } = stored;
  const kept: ForeignLayer = new Array<undefined>(cells.length).fill(undefined);
  if (layer?.cells.length !== cells.length) return kept;
  const indices = layer.names.map((name) => stored.indexOf(name));
  for (let cell = 0; cell < cells.length; cell++) {
    const name = layer.cells[cell];
    if (name !== NONE && indices[name] === cells[cell]) kept[cell] = layer.names[name];
  }
  return kept;
}

/** Fills what is not kept with counterparts, and notes those that differ. */
export function withCounterparts(
  kept: ForeignLayer,
  cells: Cells,
  kind: Kind,
  names: ExportNames,
  losses: Losses,
): ForeignLayer {
  const counts: number[] = [];
  const chosen: ForeignLayer = [];
  const layer = kept.map((name, cell) => {
    const index = cells[cell];
    if (name !== undefined || index === NONE) return name;
    counts[index] = (counts[index] ?? 0) + 1;
    if (counts[index] === 1) chosen[index] = names.choose(kind, index).name;
    return chosen[index];
  });
  counts.forEach((count, index) => {
    const { loss } = names.choose(kind, index);
    if (loss) losses.add(loss, kind === 'terrains' ? 'triangle' : 'node', count);
  });
  return layer;
}

export function foreignAnimals(
  map: MapData,
  origin: MapOrigin | undefined,
  names: ExportNames,
  losses: Losses,
): MapOrigin['animals'] {
  const stored = new Map<string, string[]>();
  for (const { node, name } of origin?.animals ?? []) {
    const key = `${node} ${names.counterparts.known('objects', name)}`;
    if (!stored.has(key)) stored.set(key, []);
    stored.get(key)!.push(name);
  }
  return map.animals.flatMap(({ node, object }) => {
    const kept = stored.get(`${node} ${object}`)?.shift();
    if (kept !== undefined) return { node, name: kept };
    const { name, loss } = names.choose('objects', object);
    if (loss) losses.add(loss, 'animal');
    return name === undefined ? [] : { node, name };
  });
}
