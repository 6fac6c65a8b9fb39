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

/** A tiny map that readies the shaders. Three.js keeps them until it is disposed of. */
export interface Primer {
  /** Some drivers finish a shader only when it is first used. This waits for the compiler. */
  draw(): void;
  dispose(): void;
}

/** Starts the compiler, and does not wait for it. */
export function createPrimer(screen: Screen, content: Content, preset: Preset): Primer {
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
  screen.renderer.compile(stage.group, rig.camera);
  screen.gl.flush();
  return {
    draw() {
      screen.fit({ width: SIDE, height: SIDE }, preset);
      screen.draw(stage.group, rig.camera, preset);
      // A flush alone may be put off until the canvas is shown.
      screen.gl.deleteSync(screen.gl.fenceSync(screen.gl.SYNC_GPU_COMMANDS_COMPLETE, 0));
      screen.gl.flush();
    },
    dispose: () => stage.dispose(),
  };
}
