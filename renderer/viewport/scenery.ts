import { Sight } from '../../engine/lab/view/scene-types';
import { NONE } from '../../engine/map/lattice';
import type { MapAnimal } from '../../engine/map/map-data';
import { indexBy } from '../../engine/util/collections';
import { rgbOf } from './color';
import type { Figure } from './drawing/figure';
import type { Painter } from './drawing/painter';
import { numberCell, symbolCell } from './drawing/sprite-atlas';
import { NodeItems } from './lazy-layer';
import { silhouetteOf } from './models/silhouette';
import { borderPostMesh, startMesh } from './models/props';
import { playerRgb } from './player-colors';
import { scatter } from './scatter';
import { heightAt, pointOf, slopeAt } from './surface';
import { borderMask } from './terrain/ground-marks';
import { dimmed, ownerRgb, sightAt, type World } from './world';

const HARBOUR_COLOR = rgbOf('#8fd0e6');
const LABEL_PIXELS = 26;
/** What is lower than this casts no shadow. */
const FLAT = 0.2;
/** Of a frame's silhouettes. The rest are left to what moves. */
const SCENERY_SHARE = 0.5;
const MAX_SWELL = 2.5;

/** Far away, only the ones with the least `lot` are drawn, from 0 to 1. */
type Scattered = Figure & { lot?: number };

/** What stands still: objects, border posts and, on a map that is not being played, its markers. */
export class Scenery {
  readonly figures: NodeItems<Scattered>;
  /** By chunk, so that a frame visits only those in view. */
  #animals: Map<number, MapAnimal[]> | undefined;

  constructor(readonly world: World) {
    const { map, scene, lattice } = world;
    this.figures = new NodeItems(world.chunks, (node) => {
      if (sightAt(world, node) === Sight.unexplored) return undefined;
      if (map.objects[node] !== NONE) return objectFigure(world, map.objects[node], node);
      if (!scene || !borderMask(lattice, scene, node)) return undefined;
      const [owner, tint] = [ownerRgb(world, scene.owners[node]), dimmed(world, node)];
      return { ...pointOf(map, node), mesh: borderPostMesh(), turn: 0.6, owner, tint, shadowless: true };
    });
  }

  paint(painter: Painter, visible: Set<number>): void {
    // Halved again and again, so that panning does not change which are drawn. Fewer grow wider to cover the ground.
    const crowding = painter.isNear ? 1 : this.figures.count / (painter.preset.silhouettes * SCENERY_SHARE);
    const thinning = 2 ** Math.max(0, Math.ceil(Math.log2(crowding)));
    const swell = Math.min(MAX_SWELL, Math.sqrt(thinning));
    this.figures.forEach((figure) => {
      if ((figure.lot ?? 0) * thinning < 1) painter.figure(figure, swell);
    });
    if (!this.world.scene) this.#paintMarkers(painter, visible);
  }

  markersChanged(): void {
    this.#animals = undefined;
  }

  #paintMarkers(painter: Painter, visible: Set<number>): void {
    const { map, chunks } = this.world;
    this.#animals ??= indexBy(map.animals, ({ node }) => [chunks.of(node)]);
    for (const chunk of visible) {
      for (const { node, object } of this.#animals.get(chunk) ?? [])
        painter.figure(objectFigure(this.world, object, node));
    }
    for (const node of map.harbours) {
      if (!visible.has(chunks.of(node))) continue;
      const point = pointOf(map, node);
      painter.sprite({
        ...point,
        y: point.y + 0.3,
        cell: symbolCell('harbour'),
        color: HARBOUR_COLOR,
        size: 0.9,
      });
    }
    map.starts.forEach((node, player) => {
      if (node === NONE) return;
      const [point, color] = [pointOf(map, node), playerRgb(player)];
      painter.figure({ ...point, mesh: startMesh(), turn: 0, owner: color, footing: 0.5, landmark: true });
      painter.sprite({
        ...point,
        y: point.y + 2.3,
        cell: numberCell(player + 1),
        color,
        size: -LABEL_PIXELS,
      });
    });
  }
}

/** Each node has its own turn, size and tint, which a tree keeps as it grows. */
function objectFigure(world: World, object: number, node: number): Scattered {
  const { map, content, library } = world;
  const mesh = library.of('objects', object);
  const { radius, height } = silhouetteOf(mesh);
  const vary = (salt: number): number => scatter(node, salt) * 2 - 1;
  const { x, z } = pointOf(map, node);
  const { scale } = content.objects[object];
  // Something wide and low, such as a field, is laid out by people and fills its place.
  const wildness = radius > 0.35 && height < radius ? 0.15 : 1;
  const spot = { x: x + vary(0) * 0.13 * wildness, z: z + vary(1) * 0.13 * wildness };
  const [light, warmth] = [1 + vary(2) * 0.08, vary(3) * 0.05];
  return {
    x: spot.x,
    z: spot.z,
    y: heightAt(map, spot),
    mesh,
    turn: wildness < 1 ? Math.floor(scatter(node, 4) * 3) * (Math.PI / 3) : vary(4) * Math.PI,
    scale: scale * (1 + vary(5) * 0.15 * wildness),
    stretch: 1 + vary(6) * 0.1,
    tint: dimmed(world, node, [light + warmth, light, light - warmth]),
    slope: slopeAt(map, node),
    lot: scatter(node, 7),
    footing: 0.05,
    shadowless: height * scale < FLAT,
  };
}
