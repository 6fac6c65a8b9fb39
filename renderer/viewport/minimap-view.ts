import { Sight } from '../../engine/lab/view/scene-types';
import { NONE } from '../../engine/map/lattice';
import type { CameraRig } from './camera-rig';
import type { MinimapImage } from './minimap-image';
import { playerColor } from './player-colors';
import { pointOf, ROW_STEP } from './surface';
import { sightAt, type World } from './world';

/** What changes on the map shows at most this often. */
const CHANGE_MILLISECONDS = 200;
const INK = '#2a2420';
const PAPER = '#fbf6e9';

/** Draws the minimap with the view's frame into a canvas, and moves the camera where it is clicked. */
export class MinimapView {
  readonly #stop = new AbortController();
  readonly #resizes: ResizeObserver;
  /** CSS pixels per step, and where the map's corner is. */
  #layout = { scale: 1, left: 0, top: 0 };
  #size = { width: 0, height: 0 };
  #drawn = { view: '', version: -1, at: 0 };
  #image: MinimapImage | undefined;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly rig: CameraRig,
    onResize: () => void,
  ) {
    const { signal } = this.#stop;
    const follow = (event: PointerEvent): void => {
      if (event.type === 'pointerdown' && event.button === 0) canvas.setPointerCapture(event.pointerId);
      if (!canvas.hasPointerCapture(event.pointerId)) return;
      const { scale, left, top } = this.#layout;
      rig.set({ x: (event.offsetX - left) / scale, z: (event.offsetY - top) / scale });
    };
    canvas.addEventListener('pointerdown', follow, { signal });
    canvas.addEventListener('pointermove', follow, { signal });
    this.#resizes = new ResizeObserver(([{ contentRect }]) => {
      this.#size = { width: contentRect.width, height: contentRect.height };
      onResize();
    });
    this.#resizes.observe(canvas);
  }

  /** Does nothing if it would look the same. If it has more to show, it returns in how many milliseconds. */
  draw(image: MinimapImage): number | undefined {
    const { canvas, rig } = this;
    const { map } = image.world;
    const { width, height } = this.#size;
    if (width * height === 0) return undefined;
    const view = JSON.stringify([map.starts, rig.state, rig.size, this.#size]);
    if (image === this.#image && view === this.#drawn.view) {
      if (image.version === this.#drawn.version && image.isWhole) return undefined;
      const wait = this.#drawn.at + CHANGE_MILLISECONDS - performance.now();
      if (wait > 0 && image.isWhole) return wait;
    }
    [this.#image, this.#drawn] = [image, { view, version: image.version, at: performance.now() }];

    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    const depth = map.height * ROW_STEP;
    const scale = Math.min(width / map.width, height / depth);
    const [left, top] = [(width - map.width * scale) / 2, (height - depth * scale) / 2];
    this.#layout = { scale, left, top };
    const context = canvas.getContext('2d', { willReadFrequently: true })!;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(left, top);
    context.roundRect(0, 0, map.width * scale, depth * scale, 3);
    context.clip();
    context.drawImage(image.picture(), 0, 0, map.width * scale, depth * scale);
    this.#drawMarkers(context, image.world);
    this.#drawFrame(context, image.world);
    return image.isWhole ? undefined : 0;
  }

  dispose(): void {
    this.#stop.abort();
    this.#resizes.disconnect();
  }

  #drawMarkers(context: CanvasRenderingContext2D, world: World): void {
    const { map, scene } = world;
    const { scale } = this.#layout;
    const dot = (node: number, player: number, radius: number): void => {
      if (node === NONE || sightAt(world, node) === Sight.unexplored) return;
      const { x, z } = pointOf(map, node);
      context.beginPath();
      context.arc(x * scale, z * scale, radius, 0, 2 * Math.PI);
      context.fillStyle = playerColor(player);
      context.stroke();
      context.fill();
    };
    Object.assign(context, { strokeStyle: scene ? INK : PAPER, lineWidth: scene ? 1 : 2.5 });
    if (!scene) map.starts.forEach((node, player) => dot(node, player, 3.5));
    else
      for (const { node, owner } of scene.buildings.values())
        dot(node, scene.startOf(owner), Math.min(2, scale));
  }

  #drawFrame(context: CanvasRenderingContext2D, { map }: World): void {
    const { scale } = this.#layout;
    const corners = this.rig.footprint();
    const frame = new Path2D();
    for (const south of map.wrapY ? [-1, 0, 1] : [0]) {
      for (const east of map.wrapX ? [-1, 0, 1] : [0]) {
        corners.forEach(({ x, z }, index) => {
          const at = [(x + east * map.width) * scale, (z + south * map.height * ROW_STEP) * scale] as const;
          frame[index === 0 ? 'moveTo' : 'lineTo'](...at);
        });
        frame.closePath();
      }
    }
    Object.assign(context, { strokeStyle: `${INK}66`, lineWidth: 3, lineJoin: 'round' }).stroke(frame);
    Object.assign(context, { strokeStyle: PAPER, lineWidth: 1.25 }).stroke(frame);
  }
}
