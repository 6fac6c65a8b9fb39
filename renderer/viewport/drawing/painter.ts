import { Group, type IUniform, Sphere } from 'three';
import type { MapShape } from '../../../engine/map/lattice';
import type { CameraRig } from '../camera-rig';
import type { Visible } from '../culling';
import type { ModelMesh } from '../models/build-model';
import { COARSE_TRIANGLES, coarseOf } from '../models/coarse';
import { silhouetteOf } from '../models/silhouette';
import type { Preset } from '../quality';
import { type Point, ROW_STEP, type Spot } from '../surface';
import { Batches } from './batches';
import type { Figure, Sprite } from './figure';
import type { Instances } from './instances';
import { SHADOW_TRIANGLES, Shadows } from './shadows';
import { atlasTexture, needCell } from './sprite-atlas';
import { createSprites } from './sprites';

/** What would be smaller than this on screen is left out. */
const MIN_PIXELS = 2;
/** Each model is a draw call. Those past this many in one frame are drawn as silhouettes. */
const MAX_MODELS = 180;
/** A model with more triangles than this for each pixel of its square on screen is drawn coarse. */
const TRIANGLES_PER_PIXEL = 1;

/** One copy of a figure that deserves its model, if the frame can afford it. */
interface Wish extends Spot {
  figure: Figure;
  isCoarse: boolean;
  /** The lowest come first when not all can have their way. */
  rank: number;
}

/** Collects all that stands on the ground in one frame. It culls, repeats across seams, and picks the detail. */
export class Painter {
  readonly group = new Group();
  /** Whether the view is near enough for small things to be more than silhouettes. */
  isNear = true;
  preset!: Preset;
  readonly #batches: Batches;
  readonly #shadows: Shadows;
  readonly #sprites: Instances;
  readonly #spriteUniforms = {
    atlas: { value: atlasTexture() },
    pixelRatio: { value: 1 },
    focalLength: { value: 1 },
  };
  readonly #sphere = new Sphere();
  readonly #copies: number[] = [];
  #wishes: Wish[] = [];
  #visible!: Visible;
  #middle!: Spot;
  #pixelsPerStep = 0;
  #silhouettes = 0;

  constructor(
    readonly shape: MapShape,
    terrainUniforms: Record<string, IUniform>,
  ) {
    this.#batches = new Batches(terrainUniforms);
    this.#shadows = new Shadows(terrainUniforms);
    this.#sprites = createSprites(this.#spriteUniforms);
    this.group.add(this.#shadows.group, this.#sprites.object, this.#batches.group);
  }

  begin(visible: Visible, rig: CameraRig, pixelRatio: number, preset: Preset): void {
    this.preset = preset;
    this.isNear = rig.pixelsPerStep >= preset.detailPixels;
    this.#visible = visible;
    this.#middle = rig.state;
    this.#pixelsPerStep = rig.pixelsPerStep;
    this.#silhouettes = 0;
    this.#spriteUniforms.pixelRatio.value = pixelRatio;
    this.#spriteUniforms.focalLength.value = rig.focalLength;
  }

  /** Whether anything within `radius` of a point can show. */
  sees(point: Point, radius: number): boolean {
    return this.#findCopies(point, radius) > 0;
  }

  /** `swell` enlarges its silhouette, where that stands for several. */
  figure(figure: Figure, swell = 1): void {
    const { mesh, scale = 1, landmark } = figure;
    const { radius, height } = silhouetteOf(mesh);
    const pixels = Math.max(radius * 2, height) * scale * this.#pixelsPerStep;
    if (pixels * swell < MIN_PIXELS) return;
    const found = this.#findCopies(figure, (radius * 2 + height) * scale);
    for (let at = 0; at < found; at += 2) {
      const x = this.#copies[at];
      const z = this.#copies[at + 1];
      if (this.isNear || landmark) {
        const isCoarse = mesh.facets.length > pixels * pixels * TRIANGLES_PER_PIXEL;
        const rank = ((x - this.#middle.x) ** 2 + (z - this.#middle.z) ** 2) * (landmark ? 0.1 : 1);
        this.#wishes.push({ figure, x, z, isCoarse, rank });
      } else this.#silhouette(figure, x, z, swell);
    }
  }

  sprite(sprite: Sprite): void {
    const { color, size } = sprite;
    if (size > 0 && size * this.#pixelsPerStep < MIN_PIXELS) return;
    for (let at = 0, found = this.#findCopies(sprite, 0); at < found; at += 2) {
      needCell(sprite.cell);
      this.#sprites.push(this.#copies[at], sprite.y, this.#copies[at + 1], size);
      this.#sprites.push(color[0], color[1], color[2], sprite.cell);
    }
  }

  end(): void {
    this.#grantWishes();
    this.#wishes = [];
    for (const part of [this.#shadows, this.#sprites, this.#batches]) part.commit();
  }

  dispose(): void {
    for (const part of [this.#shadows, this.#sprites, this.#batches]) part.dispose();
  }

  /** Where the triangles do not go round, the middle of the view gets half of them, and the rest go to coarse models. */
  #grantWishes(): void {
    const { triangles: budget, shapedShadows } = this.preset;
    const costOf = ({ figure: { mesh }, isCoarse }: Wish): number =>
      Math.min(mesh.facets.length, isCoarse ? COARSE_TRIANGLES : Infinity) + SHADOW_TRIANGLES;
    const isTight = this.#wishes.reduce((sum, wish) => sum + costOf(wish), 0) > budget;
    const kinds = new Set<ModelMesh>();
    for (const { figure } of this.#wishes) kinds.add(figure.mesh);
    // A model can take a second call, as a building site or as a coarse twin.
    if (isTight || kinds.size > MAX_MODELS / 2) this.#wishes.sort((one, other) => one.rank - other.rank);
    let spent = 0;
    for (const wish of this.#wishes) {
      const { figure, x, z } = wish;
      wish.isCoarse ||= isTight && spent + costOf(wish) > budget / 2;
      const mesh = wish.isCoarse ? coarseOf(figure.mesh) : figure.mesh;
      const hasRoom = this.#batches.used < MAX_MODELS || this.#batches.isUsed(mesh, figure);
      if (!hasRoom || spent + costOf(wish) > budget) {
        this.#silhouette(figure, x, z, 1);
        continue;
      }
      spent += costOf(wish);
      this.#batches.addModel(mesh, figure, x, z);
      if (!figure.shadowless) this.#shadows.cast(figure, x, z, shapedShadows && this.isNear);
    }
  }

  #silhouette(figure: Figure, x: number, z: number, swell: number): void {
    if (this.#silhouettes++ < this.preset.silhouettes) this.#batches.addSilhouette(figure, x, z, swell);
  }

  /** Lists x and z of each copy of a point that is in view, and returns how many numbers that is. */
  #findCopies(point: Point, radius: number): number {
    const { width, height, wrapX, wrapY } = this.shape;
    const { frustum, bounds } = this.#visible;
    const depth = height * ROW_STEP;
    const west = wrapX ? point.x + Math.ceil((bounds.min.x - point.x) / width) * width : point.x;
    const north = wrapY ? point.z + Math.ceil((bounds.min.z - point.z) / depth) * depth : point.z;
    let found = 0;
    this.#sphere.radius = radius;
    for (let z = north; z <= bounds.max.z; z += wrapY ? depth : Infinity) {
      for (let x = west; x <= bounds.max.x; x += wrapX ? width : Infinity) {
        this.#sphere.center.set(x, point.y, z);
        if (!frustum.intersectsSphere(this.#sphere)) continue;
        this.#copies[found++] = x;
        this.#copies[found++] = z;
      }
    }
    return found;
  }
}
