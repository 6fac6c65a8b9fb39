import { Vector3 } from 'three';
import { Sight } from '../../engine/lab/view/scene-types';
import { NONE, rightTriangle } from '../../engine/map/lattice';
import { mixRgb, type Rgb, rgbOf } from './color';
import { lightOn } from './light';
import { silhouetteOf } from './models/silhouette';
import { playerRgb, UNEXPLORED_COLOR } from './player-colors';
import { slopeAt } from './surface';
import { borderMask } from './terrain/ground-marks';
import { dimmed, sightAt, type World } from './world';

/** A larger map gives several nodes to a pixel. */
const MAX_SIDE = 256;
const PAINT_MILLISECONDS = 4;
/** After a change of more nodes than this, all is painted anew. */
const MOST_FOLLOWED = 5000;
const ROAD = rgbOf('#e3cf9f');

/** The map from above, repainted only where it changed. */
export class MinimapImage {
  /** Grows with each change. */
  version = 0;
  readonly #stride: number;
  readonly #image: ImageData;
  readonly #context: OffscreenCanvasRenderingContext2D;
  /** Pixels to repaint. */
  readonly #stale = new Set<number>();
  /** All rows from this one on are to be repainted too. */
  #nextRow = 0;

  constructor(readonly world: World) {
    const { width, height } = world.map;
    this.#stride = Math.ceil(Math.max(width, height) / MAX_SIDE);
    this.#image = new ImageData(Math.ceil(width / this.#stride), Math.ceil(height / this.#stride));
    const canvas = new OffscreenCanvas(this.#image.width, this.#image.height);
    this.#context = canvas.getContext('2d', { willReadFrequently: true })!;
  }

  nodesChanged(nodes: number[]): void {
    const { lattice } = this.world;
    if (nodes.length > 0) this.version++;
    if (nodes.length + this.#stale.size > MOST_FOLLOWED) {
      this.#stale.clear();
      this.#nextRow = 0;
      return;
    }
    for (const node of nodes) {
      // A node's height and owner also show in its neighbours' light and border.
      for (const near of [node, ...lattice.neighbours.subarray(node * 6, node * 6 + 6)]) {
        const [x, y] = [lattice.x(near) / this.#stride, lattice.y(near) / this.#stride];
        if (near !== NONE && Number.isInteger(x) && Number.isInteger(y))
          this.#stale.add(y * this.#image.width + x);
      }
    }
  }

  get isWhole(): boolean {
    return this.#nextRow === this.#image.height;
  }

  /** A whole picture takes several calls. */
  picture(): OffscreenCanvas {
    const { width, height, data } = this.#image;
    let [left, top, right, bottom] = [width, height, -1, -1];
    const paint = (pixel: number): void => {
      const x = pixel % width;
      const y = (pixel - x) / width;
      const color = this.#colorOf((y * this.world.map.width + x) * this.#stride);
      for (let channel = 0; channel < 3; channel++) data[pixel * 4 + channel] = color[channel] * 255;
      data[pixel * 4 + 3] = 255;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    };
    const deadline = performance.now() + PAINT_MILLISECONDS;
    this.#stale.forEach(paint);
    this.#stale.clear();
    for (; !this.isWhole && performance.now() < deadline; this.#nextRow++) {
      for (let x = 0; x < width; x++) paint(this.#nextRow * width + x);
    }
    if (right >= 0)
      this.#context.putImageData(this.#image, 0, 0, left, top, right - left + 1, bottom - top + 1);
    return this.#context.canvas;
  }

  #colorOf(node: number): Rgb {
    const { world } = this;
    const { map, scene, looks, library, roads, lattice } = world;
    if (sightAt(world, node) === Sight.unexplored) return rgbOf(UNEXPLORED_COLOR);
    const look = looks[map.terrains[rightTriangle(node)]];
    let color = mixRgb(look.color, look.patches, look.surface === 'water' ? 0.1 : 0.4);
    if (map.objects[node] !== NONE) {
      const silhouette = silhouetteOf(library.of('objects', map.objects[node]));
      color = mixRgb(color, silhouette.color, Math.min(0.7, silhouette.radius * 1.6));
    }
    if (look.surface !== 'water') {
      const slope = slopeAt(map, node);
      const light = lightOn(new Vector3(-slope.x, 0.7, -slope.z).normalize());
      color = [color[0] * light[0], color[1] * light[1], color[2] * light[2]];
    }
    if (scene && scene.owners[node] !== NONE) {
      color = mixRgb(
        color,
        playerRgb(scene.startOf(scene.owners[node])),
        borderMask(lattice, scene, node) ? 0.95 : 0.3,
      );
    }
    return dimmed(world, node, roads.all.masks[node] ? mixRgb(color, ROAD, 0.7) : color);
  }
}
