import { downTriangle, NONE } from '../../map/lattice';
import { createMap, type MapData, MAX_SIDE, type MapOrigin } from '../../map/map-data';
import type { Palette } from '../../map/palette';
import { clamp } from '../../util/numbers';
import type { Cells } from '../named-layer';

/** Wide enough that no building's land reaches across the seam. */
const BORDER_WIDTH = 16;
/** The games' own editors make sides that are multiples of this. */
const SIDE_UNIT = 16;

/** One axis of a map inside its border. */
class Axis {
  readonly total: number;
  /** Even, so that odd rows stay odd. */
  readonly margin: number;
  readonly isClosed: boolean;

  constructor(
    readonly side: number,
    wraps: boolean,
  ) {
    this.isClosed = !wraps || side % 2 === 1;
    const widened = Math.ceil((side + BORDER_WIDTH) / SIDE_UNIT) * SIDE_UNIT;
    this.total = this.isClosed ? Math.min(widened, MAX_SIDE) : side;
    this.margin = ((this.total - side) >> 2) * 2;
  }

  /** The last triangles of a closed axis lie beyond the map's last nodes. */
  holdsTriangle(at: number): boolean {
    return !this.isClosed || (at >= this.margin && at < this.margin + this.side - 1);
  }

  isSeam(at: number): boolean {
    return this.isClosed && at === this.total - 1;
  }

  nearest(at: number): number {
    return clamp(at - this.margin, 0, this.side - 1);
  }

  /** Inside the map its own value, and in the border a ramp from one edge to the other. */
  blend(at: number, valueAt: (inner: number) => number): number {
    const inner = (at - this.margin + this.total) % this.total;
    if (inner < this.side) return valueAt(inner);
    const share = (inner - this.side + 1) / (this.total - this.side + 1);
    return valueAt(this.side - 1) * (1 - share) + valueAt(0) * share;
  }
}

/** A map that wraps on both axes, with `wall` wherever this one has an edge. Seas run on up to the seam. */
export function addBorder(
  map: MapData,
  wall: number,
  palette: Palette,
): { map: MapData; shift: [x: number, y: number] } | undefined {
  const [across, down] = [new Axis(map.width, map.wrapX), new Axis(map.height, map.wrapY)];
  if (!across.isClosed && !down.isClosed) return undefined;
  const width = across.total;
  const framed = createMap({ width, height: down.total, wrapX: true, wrapY: true }, wall);
  const moved = (node: number): number =>
    node === NONE
      ? NONE
      : (Math.floor(node / map.width) + down.margin) * width + (node % map.width) + across.margin;
  const copy = <Layer extends Cells>(from: Cells, to: Layer): Layer => {
    const perNode = from.length / map.heights.length;
    for (let start = 0; start < map.heights.length; start += map.width)
      to.set(from.subarray(start * perNode, (start + map.width) * perNode), moved(start) * perNode);
    return to;
  };

  for (const layer of ['objects', 'resources', 'amounts'] as const) copy(map[layer], framed[layer]);
  for (let node = 0; node < framed.heights.length; node++) {
    const [x, y] = [node % width, Math.floor(node / width)];
    framed.heights[node] = Math.round(
      down.blend(y, (row) => across.blend(x, (column) => map.heights[row * map.width + column])),
    );
    const nearest = down.nearest(y) * map.width + across.nearest(x);
    const pair = map.terrains.subarray(nearest * 2, nearest * 2 + 2);
    const isSea = pair.every((terrain) => palette.terrains[terrain].class === 'water');
    if ((across.holdsTriangle(x) && down.holdsTriangle(y)) || (isSea && !across.isSeam(x) && !down.isSeam(y)))
      framed.terrains.set(pair, node * 2);
    // On even rows, the last node's lower triangle still lies inside the map.
    else if (x === across.margin + across.side - 1 && y % 2 === 0 && down.holdsTriangle(y))
      framed.terrains[downTriangle(node)] = pair[1];
  }

  const moveOrigin = (origin: MapOrigin): MapOrigin => ({
    ...origin,
    animals: origin.animals.map((animal) => ({ ...animal, node: moved(animal.node) })),
    layers: Object.fromEntries(
      Object.entries(origin.layers).map(([key, { names, cells }]) => {
        const length = (cells.length / map.heights.length) * framed.heights.length;
        return [key, { names, cells: copy(cells, new Int16Array(length).fill(NONE)) }];
      }),
    ),
  });
  return {
    shift: [across.margin, down.margin],
    map: {
      ...framed,
      info: map.info,
      starts: map.starts.map(moved),
      harbours: map.harbours.map(moved),
      animals: map.animals.map((animal) => ({ ...animal, node: moved(animal.node) })),
      origin: map.origin && moveOrigin(map.origin),
    },
  };
}
