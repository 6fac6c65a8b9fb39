import { footprint } from '../../../engine/map/edit/brush';
import type { Draft } from '../../../engine/map/edit/draft';
import { MapEditor } from '../../../engine/map/edit/map-editor';
import { scatterBrush } from '../../../engine/map/edit/object-brushes';
import { terrainBrush } from '../../../engine/map/edit/terrain-brush';
import { type MapShape, NONE } from '../../../engine/map/lattice';
import { createMap, type MapData } from '../../../engine/map/map-data';
import type { Work } from '../../../engine/map/work';
import type { Content } from '../../../engine/mod/content';
import { clamp } from '../../../engine/util/numbers';
import { mixOf, nativeKinds } from '../object-kinds';

const MAX_PLAYERS = 16;
const NODES_PER_PLAYER = 256;
const ISLAND_RADIUS = 13;

/** What grows around each start, by object tag. Offsets and radii are in steps. */
const SUPPLIES = [
  { tag: 'tree', east: -6, south: -5, radius: 4, density: 0.75 },
  { tag: 'tree', east: 7, south: 5, radius: 3, density: 0.6 },
  { tag: 'rock', east: 5, south: -5, radius: 2, density: 0.9 },
];

export interface NewMapPlan extends MapShape {
  name: string;
  terrain: number;
  players: number;
  /** Whether each start gets woods and rocks. */
  supplied: boolean;
}

export function mostPlayers(width: number, height: number): number {
  return clamp(Math.floor((width * height) / NODES_PER_PLAYER), 1, MAX_PLAYERS);
}

/** A flat map that can be played as it is: on ground that bears no buildings, each start gets an island. */
export function* makingStarterMap(plan: NewMapPlan, content: Content, random: () => number): Work<MapData> {
  const map = createMap(plan, plan.terrain);
  map.info.name = plan.name;
  map.starts = spreadStarts(plan);
  const isFirm = ['arable', 'barren'].includes(content.terrains[plan.terrain].class);
  const land = isFirm ? plan.terrain : content.terrains.findIndex((terrain) => terrain.class === 'arable');
  const editor = yield* MapEditor.opening(map, content);
  for (const start of map.starts) {
    editor.extend('', (draft) =>
      terrainBrush(land)(draft, footprint(draft.lattice, start, ISLAND_RADIUS), 1),
    );
    yield 1;
  }
  if (plan.supplied) editor.extend('', (draft) => supply(draft, content, land, random));
  return map;
}

function spreadStarts(plan: NewMapPlan): number[] {
  const { width, height, players } = plan;
  const rows = clamp(Math.round(Math.sqrt((players * height) / width)), 1, players);
  return Array.from({ length: rows }, (_, row) => {
    const count = Math.floor((players + row) / rows);
    const y = Math.floor(((row + 0.5) * height) / rows);
    return Array.from(
      { length: count },
      (_, column) => y * width + Math.floor(((column + 0.5) * width) / count),
    );
  }).flat();
}

function supply(draft: Draft, content: Content, land: number, random: () => number): void {
  const { lattice, map } = draft;
  for (const { tag, east, south, radius, density } of SUPPLIES) {
    const mix = mixOf(nativeKinds(content, tag, land), true);
    if (mix.length === 0) continue;
    for (const start of map.starts) {
      const centre = lattice.nodeAt(lattice.x(start) + east, lattice.y(start) + south);
      if (centre !== NONE)
        scatterBrush({ mix, density, random })(draft, footprint(lattice, centre, radius), 1);
    }
  }
}
