import { type MapShape, NONE } from '../lattice';
import { createMap, type MapData, MAX_STEP, type NamedLayer } from '../map-data';
import type { Palette } from '../palette';
import { neighboursOf } from './geometry';
import { MapEditor } from './map-editor';
import { setHeight } from './slopes';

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

/** Where an old node lies in a frame; NONE if it is cut off. */
function framedNode(map: MapShape, frame: Frame, node: number): number {
  const x = onAxis((node % map.width) + frame.east, frame.width, frame.rolls && frame.wrapX);
  const y = onAxis(Math.floor(node / map.width) + frame.south, frame.height, frame.rolls && frame.wrapY);
  return node !== NONE && x >= 0 && x < frame.width && y >= 0 && y < frame.height
    ? y * frame.width + x
    : NONE;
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
  for (let node = 0; node < map.heights.length; node++) {
    if (!isLost(node)) continue;
    losses.nodes++;
    if (map.objects[node] !== NONE) losses.objects++;
    if (map.resources[node] !== NONE) losses.resources++;
  }
  return losses;
}

/** A copy of the map in a new frame. Only where a new seam would be too steep does the old ground change. */
export function reframe(old: MapData, frame: Frame, palette: Palette): MapData {
  const map = createMap(frame, 0);
  const placed = (node: number): number => framedNode(old, frame, node);
  const moved = <Item extends { node: number }>(items: Item[]): Item[] =>
    items.map((item) => ({ ...item, node: placed(item.node) })).filter(({ node }) => node !== NONE);
  const places = Int32Array.from(old.heights, (_, node) => placed(node));

  continueEdges(old, frame, map);
  for (const layer of ['heights', 'terrains', 'objects', 'resources', 'amounts'] as const) {
    copyCells(old[layer], map[layer], places);
  }
  map.info = old.info;
  map.starts = old.starts.map(placed);
  map.harbours = old.harbours.map(placed).filter((node) => node !== NONE);
  map.animals = moved(old.animals);
  if (old.origin) {
    const layers = Object.entries(old.origin.layers).map(([key, layer]): [string, NamedLayer] => [
      key,
      framedLayer(layer, places, map.heights.length),
    ]);
    map.origin = { ...old.origin, layers: Object.fromEntries(layers), animals: moved(old.origin.animals) };
  }
  if (!frame.rolls && (map.wrapX || map.wrapY)) easeSeams(map, palette);
  return map;
}

type Cells = Uint8Array | Int8Array | Int16Array;

function copyCells(from: Cells, to: Cells, places: Int32Array): void {
  const perNode = from.length / places.length;
  from.forEach((value, index) => {
    const place = places[Math.floor(index / perNode)];
    if (place !== NONE) to[place * perNode + (index % perNode)] = value;
  });
}

function framedLayer(old: NamedLayer, places: Int32Array, size: number): NamedLayer {
  const cells = new Int16Array((old.cells.length / places.length) * size).fill(NONE);
  copyCells(old.cells, cells, places);
  const used = new Set(cells);
  const names = old.names.filter((_, index) => used.has(index));
  const renumbered = old.names.map((name) => names.indexOf(name));
  return { names, cells: cells.map((cell) => renumbered[cell] ?? NONE) };
}

/** Gives every node the height of the nearest old one, and its terrain unless the frame has its own. */
function continueEdges(old: MapData, { east, south, rolls, fill }: Frame, map: MapData): void {
  const within = (place: number, length: number, wraps: boolean): number =>
    Math.max(0, Math.min(length - 1, onAxis(place, length, rolls && wraps)));
  for (let node = 0; node < map.heights.length; node++) {
    const row = within(Math.floor(node / map.width) - south, old.height, map.wrapY);
    const nearest = row * old.width + within((node % map.width) - east, old.width, map.wrapX);
    map.heights[node] = old.heights[nearest];
    map.terrains.fill(fill ?? old.terrains[nearest * 2], node * 2, node * 2 + 2);
  }
}

/** Lowers the higher side wherever edges that now meet differ by more than a step. */
function easeSeams(map: MapData, palette: Palette): void {
  new MapEditor(map, palette).edit('', (draft) => {
    const { lattice } = draft;
    const isAcross = (one: number, other: number): boolean =>
      Math.abs(lattice.x(one) - lattice.x(other)) > 1 || Math.abs(lattice.y(one) - lattice.y(other)) > 1;
    for (let node = 0; node < lattice.size; node++) {
      for (const other of neighboursOf(lattice, node)) {
        const most = map.heights[other] + MAX_STEP;
        if (map.heights[node] > most && isAcross(node, other)) setHeight(draft, node, most);
      }
    }
  });
}
