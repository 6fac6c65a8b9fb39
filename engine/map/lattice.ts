import { finish, inSlices, type Work } from './work';

/** Directions run clockwise, so that `(direction + 3) % 6` is the way back. */
export const EAST = 0;
export const SOUTH_EAST = 1;
export const SOUTH_WEST = 2;
export const WEST = 3;
export const NORTH_WEST = 4;
export const NORTH_EAST = 5;

/** Stands for a missing node or record. */
export const NONE = -1;

export interface MapShape {
  width: number;
  height: number;
  wrapX: boolean;
  /** Needs an even height, or the row shift breaks at the seam. */
  wrapY: boolean;
}

// Axial steps: a row's shift is left out of the column, so they are the same on every row.
const STEP_COLUMN = [1, 0, -1, -1, 0, 1];
const STEP_ROW = [0, 1, 1, 0, -1, -1];

export const opposite = (direction: number): number => (direction + 3) % 6;

/** How many nodes lie within `radius` steps on an unbounded lattice. */
export const discSize = (radius: number): number => 3 * radius * (radius + 1) + 1;

/** The place in a disc's order of a node on its rim, `along` steps clockwise from the corner in a direction. */
export const rimIndex = (radius: number, direction: number, along: number): number =>
  discSize(radius - 1) + (((direction + 2) * radius + along) % (6 * radius));

/** The triangle with the corners node, E and SE. */
export const rightTriangle = (node: number): number => node * 2;

/** The triangle with the corners node, SW and SE. */
export const downTriangle = (node: number): number => node * 2 + 1;

const spiralColumns = [0];
const spiralRows = [0];

function growSpiral(radius: number): void {
  if (spiralColumns.length >= discSize(radius)) return;
  for (let ring = 1; ring <= radius; ring++) {
    if (spiralColumns.length >= discSize(ring)) continue;
    let column = STEP_COLUMN[NORTH_WEST] * ring;
    let row = STEP_ROW[NORTH_WEST] * ring;
    for (let side = 0; side < 6; side++) {
      for (let step = 0; step < ring; step++) {
        spiralColumns.push(column);
        spiralRows.push(row);
        column += STEP_COLUMN[side];
        row += STEP_ROW[side];
      }
    }
  }
}

/** Away from the top and bottom, a row's neighbours are those of the row before last, two rows on. */
function repeatRow(neighbours: Int32Array, first: number, width: number): void {
  const end = first + width * 6;
  for (let index = first, from = first - width * 12; index < end; index++, from++) {
    const above = neighbours[from];
    neighbours[index] = above === NONE ? NONE : above + width * 2;
  }
}

/** Nodes with six neighbours, stored row by row. Odd rows sit half a step to the right. */
export class Lattice implements MapShape {
  readonly width: number;
  readonly height: number;
  readonly wrapX: boolean;
  readonly wrapY: boolean;
  readonly size: number;
  /** `neighbours[node * 6 + direction]`, or NONE past an edge that does not wrap. */
  readonly neighbours: Int32Array;

  /** Only `building` leaves the neighbours for later. */
  constructor({ width, height, wrapX, wrapY }: MapShape, isLinked = true) {
    this.width = width;
    this.height = height;
    this.wrapX = wrapX;
    this.wrapY = wrapY;
    this.size = width * height;
    this.neighbours = new Int32Array(this.size * 6);
    if (isLinked) finish(this.#linking());
  }

  static *building(shape: MapShape): Work<Lattice> {
    const lattice = new Lattice(shape, false);
    yield* lattice.#linking();
    return lattice;
  }

  x(node: number): number {
    return node % this.width;
  }

  y(node: number): number {
    return (node / this.width) | 0;
  }

  /** The node at a position, wrapped where the map wraps; otherwise NONE off the map. */
  nodeAt(x: number, y: number): number {
    const { width, height } = this;
    if (x < 0 || x >= width) {
      if (!this.wrapX) return NONE;
      x = ((x % width) + width) % width;
    }
    if (y < 0 || y >= height) {
      if (!this.wrapY) return NONE;
      y = ((y % height) + height) % height;
    }
    return y * width + x;
  }

  neighbour(node: number, direction: number): number {
    return this.neighbours[node * 6 + direction];
  }

  /** The direction of one step, or NONE if the nodes are not neighbours. */
  direction(from: number, to: number): number {
    for (let direction = 0; direction < 6; direction++) {
      if (this.neighbours[from * 6 + direction] === to) return direction;
    }
    return NONE;
  }

  /** The fewest steps between two nodes, whatever lies between them. */
  distance(from: number, to: number): number {
    const fromY = this.y(from);
    const toY = this.y(to);
    const columns = from - to - (fromY - toY) * this.width;
    let halfSteps = Math.abs(2 * columns + (fromY & 1) - (toY & 1));
    let rows = Math.abs(fromY - toY);
    if (this.wrapX) halfSteps = Math.min(halfSteps, 2 * this.width - halfSteps);
    if (this.wrapY) rows = Math.min(rows, this.height - rows);
    return halfSteps > rows ? (halfSteps + rows) >> 1 : rows;
  }

  /** The nodes within `radius` steps, nearest first, each once. */
  disc(centre: number, radius: number): number[] {
    const nodes = this.#spiral(centre, 0, radius);
    const meetsItself = 2 * radius >= Math.min(this.width, this.height);
    return meetsItself ? [...new Set(nodes)] : nodes;
  }

  /** The outermost ring of `disc`. Where the map wraps, it can hold a node twice. */
  rim(centre: number, radius: number): number[] {
    return this.#spiral(centre, radius > 0 ? discSize(radius - 1) : 0, radius);
  }

  /** The node at a place in the order of `disc`, or NONE. Where the map wraps, two places can hold one node. */
  around(centre: number, index: number): number {
    if (index >= spiralColumns.length) growSpiral(Math.ceil(Math.sqrt(index / 3)));
    const y = this.y(centre);
    return this.#offset(centre - y * this.width, y, spiralColumns[index], spiralRows[index]);
  }

  /** The six triangles that touch a node; fewer at an edge that does not wrap. */
  trianglesAround(node: number): number[] {
    const west = this.neighbour(node, WEST);
    const northWest = this.neighbour(node, NORTH_WEST);
    const northEast = this.neighbour(node, NORTH_EAST);
    const triangles = [rightTriangle(node), downTriangle(node)];
    if (west !== NONE) triangles.push(rightTriangle(west));
    if (northWest !== NONE) triangles.push(rightTriangle(northWest), downTriangle(northWest));
    if (northEast !== NONE) triangles.push(downTriangle(northEast));
    return triangles;
  }

  #linking(): Work {
    const { width, height, neighbours } = this;
    return inSlices(height, 16, (y) => {
      if (y > 2 && y < height - 1) return repeatRow(neighbours, y * width * 6, width);
      for (let x = 0, index = y * width * 6; x < width; x++) {
        for (let direction = 0; direction < 6; direction++)
          neighbours[index++] = this.#offset(x, y, STEP_COLUMN[direction], STEP_ROW[direction]);
      }
    });
  }

  #spiral(centre: number, first: number, radius: number): number[] {
    growSpiral(radius);
    const { width } = this;
    const y = this.y(centre);
    const x = centre - y * width;
    const isInner = x >= radius && x + radius < width && y >= radius && y + radius < this.height;
    const end = discSize(radius);
    const nodes = new Array<number>(end - first);
    let count = 0;
    for (let index = first; index < end; index++) {
      const columns = spiralColumns[index];
      const rows = spiralRows[index];
      const node = isInner
        ? centre + rows * width + columns + ((rows + (y & 1)) >> 1)
        : this.#offset(x, y, columns, rows);
      if (node !== NONE) nodes[count++] = node;
    }
    if (count < nodes.length) nodes.length = count;
    return nodes;
  }

  #offset(x: number, y: number, columns: number, rows: number): number {
    return this.nodeAt(x + columns + ((rows + (y & 1)) >> 1), y + rows);
  }
}

let latest: Lattice | undefined;

/** Shares the neighbour table between everything that works on the same map. */
export const latticeOf = (shape: MapShape): Lattice => latestFor(shape) ?? (latest = new Lattice(shape));

/** Like `latticeOf`. */
export function* findingLattice(shape: MapShape): Work<Lattice> {
  return latestFor(shape) ?? (latest = yield* Lattice.building(shape));
}

function latestFor(shape: MapShape): Lattice | undefined {
  const keys = ['width', 'height', 'wrapX', 'wrapY'] as const;
  return keys.every((key) => latest?.[key] === shape[key]) ? latest : undefined;
}
