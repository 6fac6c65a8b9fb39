import { expect, test } from 'vitest';
import { loadShippedContent } from '../../../engine/host/shipped-mods';
import { Scene } from '../../../engine/lab/view/scene';
import { Sight } from '../../../engine/lab/view/scene-types';
import { createMap } from '../../../engine/map/map-data';
import { meanOf } from '../../../engine/util/numbers';
import type { Figure } from '../drawing/figure';
import { silhouetteOf } from '../models/silhouette';
import { createWorld } from '../world';
import { paintRuin } from './ruins';

const content = await loadShippedContent();

test('the fires of a captured building stand at the walls of the captor’s model, however small the old one was', () => {
  const scene = new Scene(createMap({ width: 16, height: 16, wrapX: false, wrapY: false }, 0));
  scene.sight.fill(Sight.visible);
  const world = createWorld(scene.map, content, scene);
  const [small, large] = ['small', 'large'].map((size) =>
    content.buildings.findIndex((building) => building.size === size),
  );
  const plot = { node: 8 * 16 + 8, owner: 0, rotation: 0, progress: 100 };
  scene.buildings.set(1, { ...plot, owner: 1, type: large });
  const fires: Figure[] = [];
  const painter = { figure: (fire) => fires.push(fire) };

  paintRuin(painter, world, { ...plot, type: small, time: 0, isCaptured: true }, 0, 0);

  const [x, z] = [meanOf(fires.map((fire) => fire.x)), meanOf(fires.map((fire) => fire.z))];
  const nearest = Math.min(...fires.map((fire) => Math.hypot(fire.x - x, fire.z - z)));
  expect(fires.length).toBeGreaterThan(1);
  expect(nearest).toBeGreaterThan(0.85 * silhouetteOf(world.library.of('buildings', large)).radius);
});
