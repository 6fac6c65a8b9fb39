import { createMap } from '../../engine/map/map-data';
import type { Content } from '../../engine/mod/content';
import { CameraRig, HOME_VIEW } from './camera-rig';
import type { Preset } from './quality';
import type { Screen } from './screen';
import { Stage } from './stage';
import { nodeNear, pointOf } from './surface';
import { createWorld } from './world';

const SIDE = 16;
const OBJECTS = 3;

/** Draws a tiny map on a few pixels. Three.js keeps the compiled shaders until its stage is disposed of. */
export function drawPrimer(screen: Screen, content: Content, preset: Preset): Stage {
  const map = createMap({ width: SIDE, height: SIDE, wrapX: false, wrapY: false }, 0);
  const middle = nodeNear(map, SIDE / 2, SIDE / 2);
  map.starts = [middle];
  map.objects.set([...content.objects.keys()].slice(0, OBJECTS), middle + 1);
  const rig = new CameraRig(() => {});
  rig.relief = map;
  rig.resize(800, 800);
  const { x, z } = pointOf(map, middle);
  rig.set({ ...HOME_VIEW, x, z });
  const stage = new Stage(createWorld(map, content));
  stage.bake(rig, Infinity);
  stage.prepare(rig, { tick: 0, seconds: 0, grid: false, contours: false, pixelRatio: 1, preset });
  screen.fit({ width: SIDE, height: SIDE }, preset);
  screen.draw(stage.group, rig.camera, preset);
  screen.gl.flush();
  return stage;
}
