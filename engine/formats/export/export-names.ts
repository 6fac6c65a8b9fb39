import { NONE } from '../../map/lattice';
import { Counterparts, fillWildcard, type Kind } from '../counterparts';
import { channelsOf } from '../picture/colors';
import type { ExportWorld, Writing } from './writing';

export interface Choice {
  /** Undefined if the game has nothing like it. */
  name?: string;
  /** Set unless the name would be imported as the same thing again. */
  loss?: string;
}

/** Finds a foreign game's names for what the world holds, by reading the mods' `importNames` backwards. */
export class ExportNames {
  readonly counterparts: Counterparts;
  readonly #world: ExportWorld;
  readonly #chosen = new Map<string, Choice>();

  constructor(
    format: string,
    readonly landscape: string,
    { file, world }: Writing,
  ) {
    this.#world = world;
    this.counterparts = new Counterparts(format, landscape, { file, world, warn: () => undefined });
  }

  choose(kind: Kind, index: number): Choice {
    const key = `${kind} ${index}`;
    const choice = this.#chosen.get(key) ?? this.#choose(kind, index);
    this.#chosen.set(key, choice);
    return choice;
  }

  #choose(kind: Kind, index: number): Choice {
    const entries = this.#world[kind];
    const exact = (other: number): string | string[] => {
      const listed = this.#listed(kind, other);
      return listed !== undefined && this.counterparts.known(kind, listed) === other ? listed : [];
    };
    const name = this.#listed(kind, index) ?? this.#lookalikes(kind, index).flatMap(exact).at(0);
    if (name === undefined) return { loss: `${entries[index].name} has no counterpart and is left out` };
    const imported = this.counterparts.known(kind, name) ?? NONE;
    if (imported === index) return { name };
    return { name, loss: `${entries[index].name} becomes ${entries[imported]?.name ?? name}` };
  }

  /** A name from the table's `exports`, or else the first one that is imported as this entry. */
  #listed(kind: Kind, index: number): string | undefined {
    const { id } = this.#world[kind][index];
    const { table } = this.counterparts;
    const match = (pattern: string, name: string): string | string[] =>
      pattern === id ? name : (fillWildcard(pattern, id, name) ?? []);
    const stated = Object.entries(table.exports[kind]).flatMap(([pattern, name]) => match(pattern, name));
    const reversed = Object.entries(table[kind])
      .flatMap(([name, pattern]) => match(pattern, name.replace(/^.*\//, '')))
      .filter((name) => !name.includes('*') && this.counterparts.known(kind, name) === index);
    return stated.at(0) ?? reversed.at(0);
  }

  /** What plays the same, most alike first. */
  #lookalikes(kind: Kind, index: number): number[] {
    if (kind === 'resources') return [];
    const gap = kind === 'terrains' ? terrainGap : objectGap;
    return this.#world[kind]
      .map((_, other) => ({ other, gap: gap(this.#world, index, other) }))
      .filter((entry) => entry.gap < Infinity)
      .sort((a, b) => a.gap - b.gap)
      .map(({ other }) => other);
  }
}

/** More than any two colours differ. */
const OTHER_CLASS_GAP = 1000;

function terrainGap({ terrains }: ExportWorld, index: number, other: number): number {
  const [from, to] = [terrains[index], terrains[other]];
  const channels = channelsOf(to.look.color);
  const colorGap = Math.hypot(...channelsOf(from.look.color).map((value, at) => value - channels[at]));
  if (from.class === to.class) return colorGap;
  return from.class === 'barren' && to.class === 'arable' ? OTHER_CLASS_GAP + colorGap : Infinity;
}

/** The scale tells a tree's stage and how much of a rock is left. */
function objectGap({ objects }: ExportWorld, index: number, other: number): number {
  const [from, to] = [objects[index], objects[other]];
  if (from.tags.length === 0 || from.tags[0] !== to.tags[0] || from.blocks !== to.blocks) return Infinity;
  return Math.abs(from.scale - to.scale) + (from.tags.join() === to.tags.join() ? 0 : 1);
}
