import type { Content } from '../../../engine/mod/content';
import { indexModels, type ModelIndex, resolveModel } from '../../../engine/mod/art/model-tree';
import { type Model, modelSchema, type PartInput } from '../../../engine/mod/schema/art';
import { memoized } from '../../../engine/util/memoized';
import { buildModel, type ModelMesh } from './build-model';
import { buildingStandIn, objectStandIn, wareStandIn, workerStandIn } from './stand-ins';

export type DrawnSection = 'objects' | 'buildings' | 'wares' | 'workers' | 'creatures';

export function meshOfParts(parts: PartInput[]): ModelMesh {
  return buildModel(modelSchema.parse({ parts }), new Map());
}

/** The latest mesh of each model. While a mod is edited, most come out the same in each new content. */
const built = new Map<string, { recipe: string; files: Uint8Array[]; mesh: ModelMesh }>();

/** Builds each of a content's models when it is first asked for. */
export class ModelLibrary {
  readonly #index: ModelIndex;
  readonly #byId = new Map<string, ModelMesh>();
  readonly #byEntry: Record<DrawnSection, ModelMesh[]> = {
    objects: [],
    buildings: [],
    wares: [],
    workers: [],
    creatures: [],
  };

  constructor(readonly content: Content) {
    this.#index = indexModels(content.models);
  }

  get(id: string): ModelMesh | undefined {
    const model = this.#index.get(id);
    if (model && !this.#byId.has(id)) this.#byId.set(id, this.#build(id, model));
    return this.#byId.get(id);
  }

  /** The model of an entry, or a stand-in. */
  of(section: DrawnSection, index: number): ModelMesh {
    const { id, model = id } = this.content[section][index];
    return (this.#byEntry[section][index] ??= this.get(model) ?? this.#standIn(section, index));
  }

  /** Goods are the wares followed by the workers. */
  ofGood(good: number): ModelMesh {
    const wares = this.content.wares.length;
    return good < wares ? this.of('wares', good) : this.of('workers', good - wares);
  }

  /** Units are the workers followed by the creatures. */
  ofUnit(type: number): ModelMesh {
    const workers = this.content.workers.length;
    return type < workers ? this.of('workers', type) : this.of('creatures', type - workers);
  }

  #build(id: string, model: Model): ModelMesh {
    const { assets } = this.content;
    const files: Uint8Array[] = [];
    const recipe = JSON.stringify(
      [model.carry, model.banner, resolveModel(model, this.#index)],
      (key, value: unknown) => {
        if (key === 'file' && typeof value === 'string') files.push(assets[value]);
        return value;
      },
    );
    const last = built.get(id);
    if (last?.recipe === recipe && last.files.every((bytes, at) => bytes === files[at])) return last.mesh;
    const mesh = buildModel(model, this.#index, assets);
    built.set(id, { recipe, files, mesh });
    return mesh;
  }

  /** What an entry without a model is drawn with. */
  standInParts(section: DrawnSection, index: number): PartInput[] {
    const { objects, buildings, wares } = this.content;
    return {
      objects: () => objectStandIn(objects[index]),
      buildings: () => buildingStandIn(buildings[index]),
      wares: () => wareStandIn(wares[index]),
      workers: workerStandIn,
      creatures: workerStandIn,
    }[section]();
  }

  #standIn(section: DrawnSection, index: number): ModelMesh {
    const parts = this.standInParts(section, index);
    // Equal stand-ins share a mesh, and so a draw call.
    const key = JSON.stringify(parts);
    const mesh = this.#byId.get(key) ?? meshOfParts(parts);
    this.#byId.set(key, mesh);
    return mesh;
  }
}

export const libraryOf = memoized((content: Content) => new ModelLibrary(content));
