import type { MapShape } from '../../engine/map/lattice';
import { confine } from './surface';

export const CHUNK_SIDE = 16;
/** Past this many changed nodes, it is quicker to build anew all that is in view than to find them. */
export const MANY_NODES = 50_000;

/** A run of columns or rows. Past a seam they count on, beyond the map's own numbers. */
export interface Span {
  /** Which of the axis's chunks it shows. */
  index: number;
  start: number;
  end: number;
}

/** Columns and rows within one chunk; `right` and `bottom` are just outside. */
export interface Patch {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** By chunk. */
export type Patches = Map<number, Patch>;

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

  /** A range, both ends included, cut at the ends of chunks and brought onto the map. */
  pieces(from: number, to: number): Span[] {
    const pieces: Span[] = [];
    const last = this.wraps ? to : Math.min(to, this.length - 1);
    for (let position = this.wraps ? from : Math.max(from, 0); position <= last;) {
      const [index, start] = [this.indexOf(position), confine(position, this.length, this.wraps)];
      const end = Math.min(this.startOf(index + 1), start + last + 1 - position);
      pieces.push({ index, start, end });
      position += end - start;
    }
    return pieces;
  }
}

/** Chunks are the unit in which the view culls and builds. */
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

  of(node: number): number {
    const { columns, rows } = this;
    return this.at(columns.indexOf(node % columns.length), rows.indexOf(Math.floor(node / columns.length)));
  }

  /** All that lies within `reach` columns and rows of these nodes, and a little more. */
  around(nodes: ArrayLike<number>, reach: number): Patches {
    const { columns, rows } = this;
    if (nodes.length > MANY_NODES)
      return new Map(
        Array.from({ length: columns.count * rows.count }, (_, chunk) => [chunk, this.whole(chunk)]),
      );
    const held: Patches = new Map();
    for (let at = 0; at < nodes.length; at++) {
      const [left, top] = [nodes[at] % columns.length, Math.floor(nodes[at] / columns.length)];
      widen(held, this.of(nodes[at]), { left, right: left + 1, top, bottom: top + 1 });
    }
    const patches: Patches = new Map();
    for (const { left, right, top, bottom } of held.values()) {
      const across = columns.pieces(left - reach, right - 1 + reach);
      for (const down of rows.pieces(top - reach, bottom - 1 + reach)) {
        for (const { index, start, end } of across)
          widen(patches, this.at(index, down.index), {
            left: start,
            right: end,
            top: down.start,
            bottom: down.end,
          });
      }
    }
    return patches;
  }

  whole(chunk: number): Patch {
    const { columns, rows } = this;
    const [across, down] = [chunk % columns.count, Math.floor(chunk / columns.count)];
    const [left, right] = [columns.startOf(across), columns.startOf(across + 1)];
    return { left, right, top: rows.startOf(down), bottom: rows.startOf(down + 1) };
  }

  /** Each row of a patch, as its first node and the one after its last. */
  runs({ left, right, top, bottom }: Patch): [number, number][] {
    return Array.from({ length: bottom - top }, (_, row) => {
      const first = (top + row) * this.columns.length;
      return [first + left, first + right];
    });
  }
}

/** Grows a chunk's patch to hold another. */
export function widen(patches: Patches, chunk: number, patch: Patch): void {
  const old = patches.get(chunk);
  if (!old) return void patches.set(chunk, { ...patch });
  old.left = Math.min(old.left, patch.left);
  old.right = Math.max(old.right, patch.right);
  old.top = Math.min(old.top, patch.top);
  old.bottom = Math.max(old.bottom, patch.bottom);
}
