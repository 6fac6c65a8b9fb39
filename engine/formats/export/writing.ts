import type { MapData, MapOrigin } from '../../map/map-data';
import type { Content } from '../../mod/content';

/** The part of the loaded content that writers need. */
export type ExportWorld = Pick<Content, 'terrains' | 'objects' | 'resources' | 'importNames'>;

export interface Writing {
  /** For messages. */
  file: string;
  world: ExportWorld;
  losses: Losses;
}

export interface ExportFormat {
  name: string;
  /** Lower case, with the dot. */
  endings: string[];
  /** Notes every loss, and leaves the slow work of encoding to the function that it returns. */
  prepare(map: MapData, writing: Writing): () => Uint8Array;
}

/** What an export cannot hold or has to change, in the order in which it was met. */
export class Losses {
  readonly #counts = new Map<string, { count: number; unit?: string }>();

  /** With a unit, the counts of one text add up and follow it. A count of 0 is no loss. */
  add(text: string, unit?: string, count = 1): void {
    if (count > 0) this.#counts.set(text, { unit, count: count + (this.#counts.get(text)?.count ?? 0) });
  }

  list(): string[] {
    return [...this.#counts].map(([text, { count, unit }]) =>
      unit ? `${text} (${count.toLocaleString('en')} ${unit}${count === 1 ? '' : 's'}).` : `${text}.`,
    );
  }
}

/** What the import kept, if the map came from this format. */
export const originIn = ({ origin }: MapData, format: string): MapOrigin | undefined =>
  origin?.format === format ? origin : undefined;
