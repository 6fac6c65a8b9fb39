import { Group, type IUniform } from 'three';
import { type Rgb, WHITE } from '../color';
import type { ModelMesh } from '../models/build-model';
import { silhouetteOf } from '../models/silhouette';
import type { Figure } from './figure';
import { Instances } from './instances';
import { MODEL_ATTRIBUTES, modelGeometry, modelMaterial } from './model-shader';

/** The copies of each model in a frame, one draw call to a model. */
export class Batches {
  readonly group = new Group();
  /** The draw calls of this frame so far. */
  used = 0;
  readonly #finished = new Map<ModelMesh, Instances>();
  readonly #unfinished = new Map<ModelMesh, Instances>();

  constructor(readonly uniforms: Record<string, IUniform>) {}

  /** Whether drawing the figure with this mesh would take no further call. */
  isUsed(mesh: ModelMesh, { builtTo }: Figure): boolean {
    return (builtTo === undefined ? this.#finished : this.#unfinished).get(mesh)?.isEmpty === false;
  }

  addModel(mesh: ModelMesh, figure: Figure, x: number, z: number): void {
    const { scale = 1, stretch = 1, owner = WHITE } = figure;
    const batch = this.#begin(mesh, figure.builtTo !== undefined);
    batch.push(x, figure.y, z, figure.turn);
    batch.push(scale, scale * stretch, figure.builtTo ?? 0, figure.footing ?? 0);
    pushLook(batch, figure, owner);
  }

  addSilhouette(figure: Figure, x: number, z: number, swell: number): void {
    const { shape, radius, height, color } = silhouetteOf(figure.mesh);
    const { scale = 1, stretch = 1, owner = color } = figure;
    const batch = this.#begin(shape, false);
    batch.push(x, figure.y, z, figure.turn);
    batch.push(radius * scale * swell, height * scale * stretch, 0, figure.footing ?? 0);
    pushLook(batch, figure, owner);
  }

  commit(): void {
    for (const batch of this.#all()) batch.commit();
    this.used = 0;
  }

  dispose(): void {
    for (const batch of this.#all()) batch.dispose();
  }

  #all(): Instances[] {
    return [...this.#finished.values(), ...this.#unfinished.values()];
  }

  #begin(mesh: ModelMesh, isUnfinished: boolean): Instances {
    const batches = isUnfinished ? this.#unfinished : this.#finished;
    let batch = batches.get(mesh);
    if (!batch) {
      const material = modelMaterial(this.uniforms, mesh, isUnfinished);
      batches.set(mesh, (batch = new Instances(modelGeometry(mesh), material, MODEL_ATTRIBUTES)));
      this.group.add(batch.object);
    }
    if (batch.isEmpty) this.used++;
    return batch;
  }
}

function pushLook(batch: Instances, { clock = -1, tint = WHITE, pose, slope }: Figure, owner: Rgb): void {
  batch.push(owner[0], owner[1], owner[2], clock);
  batch.push(tint[0], tint[1], tint[2], pose?.legs ?? 0);
  batch.push(slope?.x ?? 0, slope?.z ?? 0, pose?.leftArm ?? 0, pose?.rightArm ?? 0);
}
