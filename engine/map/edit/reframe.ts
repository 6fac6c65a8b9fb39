import { clamp } from '../../util/numbers';
import { type MapShape, NONE } from '../lattice';
import { createMap, type MapData, MAX_STEP, type NamedLayer } from '../map-data';
import type { Palette } from '../palette';
import { between, inSlices, type Work } from '../work';
import { neighboursOf } from './geometry';
import { MapEditor } from './map-editor';
import { setHeight } from './slopes';

const SLICE = 4096;

/** A new shape for a map, and where the old first node lies in it. */
export interface Frame extends MapShape {
  east: number;
  /** Even, since rows take turns in their shift. */
  south: number;
  /** Whether what leaves over a seam comes back on the other side. Only for a frame of the same shape. */
  rolls: boolean;
  /** The terrain of new ground. Without one, it continues the old edge. */
  fill?: number;
}

/** What a frame cuts off. */
export interface FrameLosses {
  nodes: number;
  objects: number;
  animals: number;
  resources: number;
  harbours: number;
  /** These players are left without a start. */
  players: number[];
}

const onAxis = (place: number, length: number, rolls: boolean): number =>
  rolls ? ((place % length) + length) % length : place;

function framedPlace(place: number, length: number, rolls: boolean): number {
  const framed = onAxis(place, length, rolls);
  return framed >= 0 && framed < length ? framed : NONE;
}

const framedColumn = (frame: Frame, x: number): number =>
  framedPlace(x + frame.east, frame.width, frame.rolls && frame.wrapX);
const framedRow = (frame: Frame, y: number): number =>
  framedPlace(y + frame.south, frame.height, frame.rolls && frame.wrapY);

/** Where an old node lies in a frame; NONE if it is cut off. */
function framedNode(map: MapShape, frame: Frame, node: number): number {
  const x = framedColumn(frame, node % map.width);
  const y = framedRow(frame, Math.floor(node / map.width));
  return node === NONE || x === NONE || y === NONE ? NONE : y * frame.width + x;
}

export function frameLosses(map: MapData, frame: Frame): FrameLosses {
  const isLost = (node: number): boolean => node !== NONE && framedNode(map, frame, node) === NONE;
  const losses = {
    nodes: 0,
    objects: 0,
    animals: map.animals.filter(({ node }) => isLost(node)).length,
    resources: 0,
    harbours: map.harbours.filter(isLost).length,
    players: [...map.starts.keys()].filter((player) => isLost(map.starts[player])),
  };
  const columns = [...Array(map.width).keys()];
  const lostColumns = columns.filter((x) => framedColumn(frame, x) === NONE);
  for (let y = 0; y < map.height; y++) {
    for (const x of framedRow(frame, y) === NONE ? columns : lostColumns) {
      losses.nodes++;
      if (map.objects[y * map.width + x] !== NONE) losses.objects++;
      if (map.resources[y * map.width + x] !== NONE) losses.resources++;
    }
  }
  return losses;
}

/** A copy of the map in a new frame. Only where a new seam would be too steep does the old ground change. */
export function* reframe(old: MapData, frame: Frame, palette: Palette): Work<MapData> {
  const map = createMap(frame, 0);
  yield 0;
  const placed = (node: number): number => framedNode(old, frame, node);
  const moved = <Item extends { node: number }>(items: Item[]): Item[] =>
    items.map((item) => ({ ...item, node: placed(item.node) })).filter(({ node }) => node !== NONE);
  const places = new Int32Array(old.heights.length);
  yield* between(
    0,
    0.1,
    inSlices(places.length, SLICE, (node) => (places[node] = placed(node))),
  );

  yield* between(0.1, 0.3, continueEdges(old, frame, map));
  for (const [at, layer] of (['heights', 'terrains', 'objects', 'resources', 'amounts'] as const).entries()) {
    yield* between(0.3 + at / 10, 0.4 + at / 10, copyCells(old[layer], map[layer], places));
  }
  map.info = old.info;
  map.starts = old.starts.map(placed);
  map.harbours = old.harbours.map(placed).filter((node) => node !== NONE);
  map.animals = moved(old.animals);
  if (old.origin) {
    const layers: Record<string, NamedLayer> = {};
    for (const [key, layer] of Object.entries(old.origin.layers))
      layers[key] = yield* between(0.8, 0.8, framedLayer(layer, places, map.heights.length));
    map.origin = { ...old.origin, layers, animals: moved(old.origin.animals) };
  }
  if (!frame.rolls && (map.wrapX || map.wrapY)) yield* between(0.8, 1, easeSeams(map, palette));
  return map;
}

type Cells = Uint8Array | Int8Array | Int16Array;

function copyCells(from: Cells, to: Cells, places: Int32Array): Work {
  const perNode = from.length / places.length;
  return inSlices(from.length, SLICE, (index) => {
    const place = places[Math.floor(index / perNode)];
    if (place !== NONE) to[place * perNode + (index % perNode)] = from[index];
  });
}

function* framedLayer(old: NamedLayer, places: Int32Array, size: number): Work<NamedLayer> {
  const cells = new Int16Array((old.cells.length / places.length) * size).fill(NONE);
  yield* copyCells(old.cells, cells, places);
  const used = new Set<number>();
  yield* inSlices(cells.length, SLICE, (at) => used.add(cells[at]));
  const names = old.names.filter((_, index) => used.has(index));
  const renumbered = old.names.map((name) => names.indexOf(name));
  yield* inSlices(
    cells.length,
    SLICE,
    (at) => (cells[at] = cells[at] === NONE ? NONE : renumbered[cells[at]]),
  );
  return { names, cells };
}

/** Gives every node the height of the nearest old one, and its terrain unless the frame has its own. */
function continueEdges(old: MapData, { east, south, rolls, fill }: Frame, map: MapData): Work {
  const within = (place: number, length: number, wraps: boolean): number =>
    clamp(onAxis(place, length, rolls && wraps), 0, length - 1);
  return inSlices(map.heights.length, SLICE, (node) => {
    const row = within(Math.floor(node / map.width) - south, old.height, map.wrapY);
    const nearest = row * old.width + within((node % map.width) - east, old.width, map.wrapX);
    map.heights[node] = old.heights[nearest];
    map.terrains[node * 2] = map.terrains[node * 2 + 1] = fill ?? old.terrains[nearest * 2];
  });
}

/** Lowers the higher side wherever edges that now meet differ by more than a step. */
function* easeSeams(map: MapData, palette: Palette): Work {
  const editor = yield* MapEditor.opening(map, palette);
  yield* editor.editing('', (draft) => {
    const { lattice } = draft;
    const isAcross = (one: number, other: number): boolean =>
      Math.abs(lattice.x(one) - lattice.x(other)) > 1 || Math.abs(lattice.y(one) - lattice.y(other)) > 1;
    return inSlices(lattice.size, SLICE / 8, (node) => {
      for (const other of neighboursOf(lattice, node)) {
        const most = map.heights[other] + MAX_STEP;
        if (map.heights[node] > most && isAcross(node, other)) setHeight(draft, node, most);
      }
    });
  });
}
