import { Footing } from '../../map/build-space';
import { downTriangle, NONE, rightTriangle } from '../../map/lattice';
import { footingOf, type Land, middleOf, patchOf } from './land';

const PATCH_GRAIN = 22;
const SEAM_GRAIN = 12;
const CLUMP_GRAIN = 9;
/** The cube of a value from 0 to 1 averages about the inverse of this. */
const CLUMP_GAIN = 4.8;
const NODES_PER_ANIMAL = 120;

/** Gives each triangle a terrain of its biome, and low coasts a broken strip of shore. */
export function paintTerrains(land: Land): void {
  const { map, lattice, biomeOf, biomes } = land;
  const [sea, shore] = [biomes.named('sea'), biomes.named('shore')];
  biomeOf.forEach(
    (biome, triangle) => (map.terrains[triangle] = patchOf(land, biome.terrains, triangle, PATCH_GRAIN)),
  );
  for (let node = 0; node < lattice.size; node++) {
    const around = lattice.trianglesAround(node);
    if (!around.some((triangle) => biomeOf[triangle] === sea)) continue;
    map.heights[node] = sea.height;
    for (const triangle of around) {
      const { isWater, resources } = biomeOf[triangle];
      if (
        !isWater &&
        resources.length === 0 &&
        land.noise(...middleOf(land, triangle), PATCH_GRAIN, 9) > -0.3
      )
        map.terrains[triangle] = shore.terrains[0];
    }
  }
}

/** Trees, rocks, animals and ore. */
export function furnish(land: Land): void {
  const { map, lattice, biomeOf, random } = land;
  for (let node = 0; node < lattice.size; node++) {
    const biome = biomeOf[rightTriangle(node)];
    if (biome.isWater || biomeOf[downTriangle(node)].isWater) continue;
    const footing = footingOf(land, node);
    if (footing === Footing.blocked) continue;
    if (footing === Footing.mine) layOre(land, biome.resources, node);
    const [x, y] = middleOf(land, rightTriangle(node));
    const grown = biome.objects.find(
      ({ object, share }) =>
        random() < share * CLUMP_GAIN * ((land.noise(x, y, CLUMP_GRAIN, object) + 1) / 2) ** 3,
    );
    if (grown) map.objects[node] = grown.object;
    else if (biome.animals.length > 0 && random() * NODES_PER_ANIMAL < 1)
      map.animals.push({ node, object: biome.animals[Math.floor(random() * biome.animals.length)] });
  }
}

export function layOre(land: Land, resources: number[], node: number): void {
  const { map, reading } = land;
  if (resources.length === 0) return;
  map.resources[node] = patchOf(land, resources, rightTriangle(node), SEAM_GRAIN);
  map.amounts[node] = Math.ceil(
    reading.world.resources[map.resources[node]].maxAmount * (0.5 + land.random() / 2),
  );
}

/** Puts a find on the nearest free building ground to each place. */
export function placeFinds(land: Land, places: number[]): void {
  const { map, lattice, biomes } = land;
  const find = biomes.named('find').objects.at(0)?.object ?? NONE;
  for (const place of places) {
    const node = lattice.disc(place, 3).find((near) => footingOf(land, near) === Footing.building);
    if (node !== undefined) map.objects[node] = find;
  }
}
