import { type Lattice, NONE } from '../../map/lattice';

export interface Flood {
  /** By node: the steps from the nearest source, or NONE. */
  steps: Int32Array;
  /** By node: that source. */
  sources: Int32Array;
  /** The nodes reached, nearest first. */
  nodes: Int32Array;
}

/** Spreads from all sources at once, over the nodes that are 1 in `open`, or else over all. */
export function flood({ size, neighbours }: Lattice, from: Iterable<number>, open?: Uint8Array): Flood {
  const steps = new Int32Array(size).fill(NONE);
  const sources = new Int32Array(size).fill(NONE);
  const nodes = new Int32Array(size);
  let count = 0;
  const reach = (node: number, step: number, source: number): void => {
    if (steps[node] !== NONE) return;
    steps[node] = step;
    sources[node] = source;
    nodes[count++] = node;
  };
  for (const node of from) reach(node, 0, node);
  for (let next = 0; next < count; next++) {
    const node = nodes[next];
    for (let side = node * 6; side < node * 6 + 6; side++) {
      const neighbour = neighbours[side];
      if (neighbour !== NONE && open?.[neighbour] !== 0) reach(neighbour, steps[node] + 1, sources[node]);
    }
  }
  return { steps, sources, nodes: nodes.subarray(0, count) };
}

/** Calls `meet` wherever the floods of two sources touch, with the steps between them by that way. */
export function meetings(
  { neighbours }: Lattice,
  { steps, sources, nodes }: Flood,
  meet: (one: number, other: number, steps: number) => void,
): void {
  for (const node of nodes) {
    for (let side = node * 6; side < node * 6 + 6; side++) {
      const next = neighbours[side];
      if (next !== NONE && sources[next] !== NONE && sources[next] !== sources[node])
        meet(sources[node], sources[next], steps[node] + steps[next] + 1);
    }
  }
}

/** By node: the first node of the connected region that it lies in, or NONE where `open` is 0. */
export function regionsOf({ size, neighbours }: Lattice, open: Uint8Array): Int32Array {
  const regions = new Int32Array(size).fill(NONE);
  for (let first = 0; first < size; first++) {
    if (!open[first] || regions[first] !== NONE) continue;
    regions[first] = first;
    const due = [first];
    for (let node = due.pop(); node !== undefined; node = due.pop()) {
      for (let side = node * 6; side < node * 6 + 6; side++) {
        const next = neighbours[side];
        if (next === NONE || !open[next] || regions[next] !== NONE) continue;
        regions[next] = first;
        due.push(next);
      }
    }
  }
  return regions;
}

export function maskOf({ size }: Lattice, holds: (node: number) => boolean): Uint8Array {
  const mask = new Uint8Array(size);
  for (let node = 0; node < size; node++) if (holds(node)) mask[node] = 1;
  return mask;
}

export function nodesWhere({ size }: Lattice, holds: (node: number) => boolean): number[] {
  const nodes: number[] = [];
  for (let node = 0; node < size; node++) if (holds(node)) nodes.push(node);
  return nodes;
}
