import { cornersOf } from '../../map/edit/geometry';
import { maskOf, nodesWhere } from '../fields/flood';
import type { Climate } from './climate';
import { along, ease, levelWithAbove } from '../fields/numbers';
import type { Relief } from './relief';
import { type Sketch, YARD } from './sketch';
import type { Waters } from './waters';

const SNOW_LINE = 15;

/** Where a triangle's corners differ, the one with the highest rank gives the terrain. */
const Rank = { peak: 0, plain: 1, beach: 2, mountain: 3, water: 4, ford: 5 } as const;

export interface Land extends Sketch, Waters, Relief {
  climate: Climate;
}

/** The nodes that forest covers. */
export function plantForests(land: Land): Uint8Array {
  const { plan, canvas, layout, fromStart, fromWay, fromMountain, grain, inland } = land;
  const woods = canvas.noise(24, 3);
  const fromOwn = canvas.distances(layout.woods, 10);
  const shade = canvas.field((node) => {
    if (inland[node] < 2 || fromMountain[node] < 0.6 || fromStart[node] < YARD + 0.5) return -99;
    const own = 3 * ease(7.5 * layout.scale, 1, fromOwn[node] * (1 + 0.25 * grain[node]));
    const open = 1.3 * ease(13 * layout.scale, 5, fromStart[node]) + 0.3 * ease(4, 0, fromWay[node]);
    return woods(node) + 0.35 * ease(7, 1, fromMountain[node]) - 0.5 * ease(5, 1, inland[node]) + own - open;
  });
  const dry = Float32Array.from(
    nodesWhere(canvas.lattice, (node) => inland[node] > 1),
    (node) => shade[node],
  );
  const level = Math.max(-50, levelWithAbove(dry, plan.forest) + 1e-4);
  return maskOf(canvas.lattice, (node) => shade[node] > level);
}

export function paintTerrains(land: Land, forests: Uint8Array): Uint8Array {
  const { canvas, grain, inland, offshore, rise, fromMountain, fromStart, fromWay } = land;
  const { terrains } = land.climate;
  const [damp, sandy, boggy] = [canvas.noise(30, 3), canvas.noise(20, 1), canvas.noise(17, 2)];
  const openWater = canvas.blur(Float32Array.from(offshore), 5);
  const coverAt = (node: number): [terrain: number, rank: number] => {
    if (land.fords[node]) return [terrains.ford, Rank.ford];
    if (land.wet[node]) return [offshore[node] + grain[node] < 3 ? terrains.lake : terrains.sea, Rank.water];
    if (land.rocky[node]) {
      const up = (rise[node] + 2 * grain[node]) / SNOW_LINE;
      const isPeak = up > 1 && fromWay[node] > 3;
      return isPeak ? [terrains.peak, Rank.peak] : [along(terrains.mountain, up), Rank.mountain];
    }
    const isFarOut = fromStart[node] > YARD + 1;
    if (inland[node] <= 2 && isFarOut && sandy(node) + openWater[node] > 0.75 * inland[node] - 0.35)
      return [terrains.beach, Rank.beach];
    if (forests[node]) return [terrains.forest, Rank.plain];
    if (inland[node] < 5 && fromStart[node] > 18 && fromWay[node] > 6 && boggy(node) > 0.95)
      return [terrains.marsh, Rank.plain];
    const foothill = 1 - (fromMountain[node] + 1.2 * grain[node]) / 4;
    if (foothill > 0) return [along(terrains.upland, foothill), Rank.plain];
    return [along(terrains.lowland, 0.46 + 0.42 * damp(node) + 0.2 * ease(8, 1, inland[node])), Rank.plain];
  };
  const byNode = new Uint8Array(canvas.lattice.size);
  const ranks = canvas.field((node) => {
    const [terrain, rank] = coverAt(node);
    byNode[node] = terrain;
    // The grain settles ties, in the same way for all of a triangle's images.
    return rank + 0.2 * grain[node];
  });
  return new Uint8Array(byNode.length * 2).map((_, triangle) => {
    const corners = cornersOf(canvas.lattice, triangle);
    return byNode[corners.reduce((best, corner) => (ranks[corner] > ranks[best] ? corner : best))];
  });
}
