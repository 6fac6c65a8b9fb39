import { Group, type IUniform, Sphere } from 'three';
import type { MapShape } from '../../../engine/map/lattice';
import type { CameraRig } from '../camera-rig';
import { type Rgb, WHITE } from '../color';
import type { Visible } from '../culling';
import type { ModelMesh } from '../models/build-model';
import { silhouetteOf } from '../models/silhouette';
import type { Preset } from '../quality';
import { type Point, ROW_STEP, type Spot } from '../surface';
import { Instances } from './instances';
import { MODEL_ATTRIBUTES, modelGeometry, modelMaterial } from './model-shader';
import { createShadows } from './shadows';
import { atlasTexture } from './sprite-atlas';
import { createSprites } from './sprites';

/** What would be smaller than this on screen is left out. */
const MIN_PIXELS = 2;
/** Each model is a draw call. Those past this many in one frame are drawn as silhouettes. */
const MAX_MODELS = 180;

/** Radians forward. The right leg does the opposite of the left. */
export interface Pose {
  legs: number;
  leftArm: number;
  rightArm: number;
}

export interface Figure extends Point {
  mesh: ModelMesh;
  /** Radians from facing south towards facing east. */
  turn: number;
  scale?: number;
  /** Scales the height further. */
  stretch?: number;
  tint?: Rgb;
  owner?: Rgb;
  /** The height up to which it is built. */
  builtTo?: number;
  /** How far the parts that touch the ground reach below it. */
  footing?: number;
  /** The slope that its base follows. */
  slope?: Spot;
  /** Seconds of work. Without it, its moving parts rest. */
  clock?: number;
  pose?: Pose;
  shadowless?: boolean;
  /** Keeps its model however far away. */
  landmark?: boolean;
}

export interface Sprite extends Point {
  cell: number;
  color: Rgb;
  /** In steps; or, if negative, a label of that many CSS pixels that nothing hides. */
  size: number;
}

/** Collects all that stands on the ground in one frame. It culls, repeats across seams, and picks the detail. */
export class Painter {
  readonly group = new Group();
  readonly #finished = new Map<ModelMesh, Instances>();
  readonly #unfinished = new Map<ModelMesh, Instances>();
  readonly #shadows: Instances;
  readonly #sprites: Instances;
  readonly #spriteUniforms = {
    atlas: { value: atlasTexture() },
    pixelRatio: { value: 1 },
    focalLength: { value: 1 },
  };
  readonly #sphere = new Sphere();
  readonly #copies: number[] = [];
  #visible!: Visible;
  #pixelsPerStep = 0;
  #models = 0;
  #isNear = true;

  constructor(
    readonly shape: MapShape,
    readonly terrainUniforms: Record<string, IUniform>,
  ) {
    this.#shadows = createShadows(terrainUniforms);
    this.#sprites = createSprites(this.#spriteUniforms);
    this.group.add(this.#shadows.object, this.#sprites.object);
  }

  begin(visible: Visible, rig: CameraRig, pixelRatio: number, preset: Preset): void {
    this.#isNear = rig.pixelsPerStep >= preset.detailPixels;
    this.#visible = visible;
    this.#pixelsPerStep = rig.pixelsPerStep;
    this.#models = 0;
    this.#spriteUniforms.pixelRatio.value = pixelRatio;
    this.#spriteUniforms.focalLength.value = rig.focalLength;
  }

  /** Whether anything within `radius` of a point can show. */
  sees(point: Point, radius: number): boolean {
    return this.#findCopies(point, radius) > 0;
  }

  figure(figure: Figure): void {
    const { mesh, scale = 1, stretch = 1, tint = WHITE, slope, pose } = figure;
    const silhouette = silhouetteOf(mesh);
    const [radius, height] = [silhouette.radius * scale, silhouette.height * scale * stretch];
    if (Math.max(radius * 2, height) * this.#pixelsPerStep < MIN_PIXELS) return;
    const found = this.#findCopies(figure, radius * 2 + height);
    if (found === 0) return;

    const batches = figure.builtTo === undefined ? this.#finished : this.#unfinished;
    const hasRoom = this.#models < MAX_MODELS || batches.get(mesh)?.isEmpty === false;
    const detailed = hasRoom && (this.#isNear || figure.landmark);
    const batch = detailed ? this.#batchOf(mesh, batches) : this.#batchOf(silhouette.shape, this.#finished);
    const owner = figure.owner ?? (detailed ? WHITE : silhouette.color);
    const builtTo = figure.builtTo ?? height;
    if (batch.isEmpty) this.#models++;
    for (let at = 0; at < found; at += 2) {
      const [x, z] = [this.#copies[at], this.#copies[at + 1]];
      batch.push(x, figure.y, z, figure.turn);
      batch.push(
        detailed ? scale : radius,
        detailed ? scale * stretch : height,
        builtTo,
        figure.footing ?? 0,
      );
      batch.push(owner[0], owner[1], owner[2], figure.clock ?? -1);
      batch.push(tint[0], tint[1], tint[2], pose?.legs ?? 0);
      batch.push(slope?.x ?? 0, slope?.z ?? 0, pose?.leftArm ?? 0, pose?.rightArm ?? 0);
      if (!detailed || figure.shadowless) continue;
      // A large building stands mostly behind its node.
      const forward = ((mesh.bounds.min.z + mesh.bounds.max.z) / 2) * scale;
      const [east, south] = [Math.sin(figure.turn) * forward, Math.cos(figure.turn) * forward];
      this.#shadows.push(x + east, z + south, radius * 1.12, Math.min(height, builtTo));
    }
  }

  sprite(sprite: Sprite): void {
    const { color, size } = sprite;
    if (size > 0 && size * this.#pixelsPerStep < MIN_PIXELS) return;
    for (let at = 0, found = this.#findCopies(sprite, 0); at < found; at += 2) {
      this.#sprites.push(this.#copies[at], sprite.y, this.#copies[at + 1], size);
      this.#sprites.push(color[0], color[1], color[2], sprite.cell);
    }
  }

  end(): void {
    for (const instances of this.#all()) instances.commit();
  }

  dispose(): void {
    for (const instances of this.#all()) instances.dispose();
  }

  #all(): Instances[] {
    return [this.#shadows, this.#sprites, ...this.#finished.values(), ...this.#unfinished.values()];
  }

  #batchOf(mesh: ModelMesh, batches: Map<ModelMesh, Instances>): Instances {
    let batch = batches.get(mesh);
    if (!batch) {
      const material = modelMaterial(this.terrainUniforms, mesh, batches === this.#unfinished);
      batch = new Instances(modelGeometry(mesh), material, MODEL_ATTRIBUTES);
      batches.set(mesh, batch);
      this.group.add(batch.object);
    }
    return batch;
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
