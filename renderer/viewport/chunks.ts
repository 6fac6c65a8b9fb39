import type { MapShape } from '../../engine/map/lattice';
import { confine } from './surface';

export const CHUNK_SIDE = 16;
/** Chunks are never narrower than this, and so no change may reach further. */
export const MAX_REACH = CHUNK_SIDE / 2;

/** A run of columns or rows. Past a seam they count on, beyond the map's own numbers. */
export interface Span {
  /** Which of the axis's chunks it shows. */
  index: number;
  start: number;
  end: number;
}

/** Cuts one side of a map into nearly equal parts. */
export class ChunkAxis {
  readonly count: number;

  constructor(
    readonly length: number,
    readonly wraps: boolean,
  ) {
    this.count = Math.ceil(length / CHUNK_SIDE);
  }

  indexOf(position: number): number {
    return Math.floor((confine(position, this.length, this.wraps) * this.count) / this.length);
  }

  startOf(index: number): number {
    return Math.ceil((index * this.length) / this.count);
  }

  /** The spans that touch a range. An end that does not wrap has one more, for the rim and the wall below it. */
  spans(from: number, to: number): Span[] {
    const { length, count, wraps } = this;
    const spans: Span[] = [];
    const [first, last] = [from, to].map((position) => Math.floor((Math.floor(position) * count) / length));
    for (let index = first; index <= last; index++) {
      const [start, end] = [this.startOf(index), this.startOf(index + 1)];
      if (wraps || (index >= 0 && index < count))
        spans.push({ index: confine(index, count, wraps), start, end });
      else if (index === -1) spans.push({ index: 0, start: -2, end: 0 });
      else if (index === count) spans.push({ index: count - 1, start: length, end: length + 1 });
    }
    return spans;
  }
}

/** Chunks are the unit in which the view culls, builds and rebuilds. */
export class Chunks {
  readonly columns: ChunkAxis;
  readonly rows: ChunkAxis;

  constructor({ width, height, wrapX, wrapY }: MapShape) {
    this.columns = new ChunkAxis(width, wrapX);
    this.rows = new ChunkAxis(height, wrapY);
  }

  at(columnIndex: number, rowIndex: number): number {
    return rowIndex * this.columns.count + columnIndex;
  }

  /** The chunks with a node within `reach` columns and rows of one of these. */
  around(nodes: Iterable<number>, reach: number): Set<number> {
    const { columns, rows } = this;
    const found = new Set<number>();
    for (const node of nodes) {
      const [column, row] = [node % columns.length, Math.floor(node / columns.length)];
      for (let dy = -reach; dy <= reach; dy += reach || 1) {
        for (let dx = -reach; dx <= reach; dx += reach || 1) {
          found.add(this.at(columns.indexOf(column + dx), rows.indexOf(row + dy)));
        }
      }
    }
    return found;
  }

  /** Each row of a chunk, as its first node and the one after its last. */
  runs(chunk: number): [number, number][] {
    const { columns, rows } = this;
    const [across, down] = [chunk % columns.count, Math.floor(chunk / columns.count)];
    const runs: [number, number][] = [];
    for (let row = rows.startOf(down); row < rows.startOf(down + 1); row++) {
      const first = row * columns.length;
      runs.push([first + columns.startOf(across), first + columns.startOf(across + 1)]);
    }
    return runs;
  }
}

/** What stands on the nodes of the chunks in view. Chunks that leave the view are forgotten. */
export class ChunkCache<Item> {
  #lists = new Map<number, Item[]>();

  constructor(
    readonly chunks: Chunks,
    readonly collect: (node: number, items: Item[]) => void,
  ) {}

  invalidate(chunks: Iterable<number> = this.#lists.keys()): void {
    for (const chunk of chunks) this.#lists.delete(chunk);
  }

  listsOf(visible: Set<number>): Iterable<Item[]> {
    this.#lists = new Map([...visible].map((chunk) => [chunk, this.#lists.get(chunk) ?? this.#build(chunk)]));
    return this.#lists.values();
  }

  #build(chunk: number): Item[] {
    const items: Item[] = [];
    for (const [first, end] of this.chunks.runs(chunk)) {
      for (let node = first; node < end; node++) this.collect(node, items);
    }
    return items;
  }
}
