import { Footing } from '../../map/build-space';
import { discSize, NONE } from '../../map/lattice';
import { MAX_HEIGHT } from '../../map/map-data';
import { clamp } from '../../util/numbers';
import { layOre } from './cover';
import { footingOf, type Land } from './land';

export const HOME_RADIUS = 12;
export const CLEARING_RADIUS = 4;
const GROVE_DISTANCE = 7;
const ORE_REACH = 16;
const MIN_MINE_NODES = 20;
const OUTCROP_DISTANCE = 11;
const OUTCROP_RADIUS = 3;
const OUTCROP_RISE = 2;

export function roomAround(land: Land, node: number, radius: number): number {
  const disc = land.lattice.disc(node, radius);
  return disc.filter((near) => footingOf(land, near) === Footing.building).length / disc.length;
}

export function roomiest(land: Land, nodes: number[], radius: number): number {
  const rooms = nodes.map((node) => roomAround(land, node, radius));
  return nodes[rooms.indexOf(Math.max(...rooms))];
}

export const isOnRim = ({ lattice }: Land, node: number): boolean =>
  lattice.disc(node, CLEARING_RADIUS).length < discSize(CLEARING_RADIUS);

/** A level clearing, with wood, stone and ore in reach. */
export function prepareHome(land: Land, start: number): void {
  const { map, lattice, biomes } = land;
  const home = biomes.named('start');
  const level = Math.min(...lattice.disc(start, CLEARING_RADIUS).map((node) => map.heights[node])) + 1;
  for (const node of lattice.disc(start, HOME_RADIUS)) {
    const distance = lattice.distance(start, node);
    const triangles = lattice.trianglesAround(node);
    if (distance <= 2) for (const triangle of triangles) map.terrains[triangle] = home.terrains[0];
    else if (triangles.some((triangle) => land.biomeOf[triangle].isWater)) continue;
    const leeway = Math.max(distance - CLEARING_RADIUS, 0) ** 2;
    map.heights[node] = clamp(map.heights[node], level - leeway, level + leeway);
  }
  for (const node of lattice.disc(start, GROVE_DISTANCE)) clear(land, node);

  const ring = (radius: number): number[] =>
    lattice.disc(start, radius).filter((node) => lattice.distance(start, node) === radius);
  const rim = ring(GROVE_DISTANCE);
  home.objects.forEach(({ object, share }, index, { length }) => {
    const arc = rim.slice((rim.length * index) / length, (rim.length * (index + 1)) / length);
    for (const node of lattice.disc(roomiest(land, arc, 2) ?? start, 2)) {
      const fits =
        lattice.distance(start, node) > CLEARING_RADIUS && footingOf(land, node) !== Footing.blocked;
      if (fits && land.random() < share) map.objects[node] = object;
    }
  });

  const ore = lattice.disc(start, ORE_REACH).filter((node) => map.resources[node] !== NONE);
  const sites = ring(OUTCROP_DISTANCE).filter((node) => !isOnRim(land, node));
  if (ore.length < MIN_MINE_NODES && sites.length > 0)
    raiseOutcrop(land, roomiest(land, sites, OUTCROP_RADIUS + 1));
}

function clear(land: Land, node: number): void {
  const { map } = land;
  map.objects[node] = NONE;
  if (footingOf(land, node) === Footing.mine) return;
  map.resources[node] = NONE;
  map.amounts[node] = 0;
}

function raiseOutcrop(land: Land, centre: number): void {
  const { map, lattice } = land;
  const outcrop = land.biomes.named('outcrop');
  // From top to bottom, so that each ore gets a band of its own.
  const nodes = lattice.disc(centre, OUTCROP_RADIUS).sort((a, b) => a - b);
  nodes.forEach((node, index) => {
    for (const triangle of lattice.trianglesAround(node)) map.terrains[triangle] = outcrop.terrains[0];
    const rise = (OUTCROP_RADIUS + 1 - lattice.distance(centre, node)) * OUTCROP_RISE;
    map.heights[node] = Math.min(map.heights[node] + rise, MAX_HEIGHT);
    map.objects[node] = NONE;
    const band = Math.floor((index * outcrop.resources.length) / nodes.length);
    layOre(land, outcrop.resources.slice(band, band + 1), node);
  });
}
