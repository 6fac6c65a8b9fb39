import type { Frame, FrameLosses } from '../../../engine/map/edit/reframe';
import { type MapShape, NONE } from '../../../engine/map/lattice';
import { MAX_SIDE, MIN_SIDE } from '../../../engine/map/map-data';

/** How many columns or rows each side gains; negative where it loses some. */
export type Sides = Record<'north' | 'west' | 'east' | 'south', number>;

export function resizedFrame({ width, height, wrapX, wrapY }: MapShape, sides: Sides, fill: number): Frame {
  return {
    width: width + sides.west + sides.east,
    height: height + sides.north + sides.south,
    wrapX,
    wrapY,
    east: sides.west,
    south: sides.north,
    rolls: false,
    fill: fill === NONE ? undefined : fill,
  };
}

/** The old node (x, y) becomes the first. */
export function shiftedFrame(shape: MapShape, x: number, y: number, fill: number): Frame {
  return { ...resizedFrame(shape, { west: -x, east: x, north: -y, south: y }, fill), rolls: true };
}

/** Why a map cannot be given this frame; undefined if it can. */
export function frameRefusal({ width, height, wrapY, east, south }: Frame): string | undefined {
  if (![width, height, east, south].every(Number.isInteger)) return 'Use whole numbers.';
  if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
    return `A side has ${MIN_SIDE} to ${MAX_SIDE} nodes, and this would make ${width} × ${height}.`;
  }
  if (south % 2 !== 0) return 'The northern edge moves two rows at a time, since every other row is shifted.';
  if (wrapY && height % 2 !== 0) return 'A map that wraps from north to south needs an even height.';
  return undefined;
}

export function listLosses({ nodes, objects, animals, resources, harbours, players }: FrameLosses): string[] {
  const counts = {
    node: nodes,
    object: objects,
    animal: animals,
    deposit: resources,
    'harbour site': harbours,
  };
  return [
    ...players.map((player) => `the start of player ${player + 1}`),
    ...Object.entries(counts)
      .filter(([, count]) => count > 0)
      .map(([noun, count]) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`),
  ];
}
