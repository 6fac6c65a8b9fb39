import type { Content } from '../../../engine/mod/content';
import { indexModels, type ModelIndex } from '../../../engine/mod/model-tree';
import { modelSchema, type PartInput } from '../../../engine/mod/schema/art';
import { buildModel, type ModelMesh } from './build-model';
import { buildingStandIn, objectStandIn, wareStandIn, workerStandIn } from './stand-ins';

export type DrawnSection = 'objects' | 'buildings' | 'wares' | 'workers' | 'creatures';

export function meshOfParts(parts: PartInput[]): ModelMesh {
  return buildModel(modelSchema.parse({ parts }), new Map());
}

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
    if (model && !this.#byId.has(id)) this.#byId.set(id, buildModel(model, this.#index));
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

  #standIn(section: DrawnSection, index: number): ModelMesh {
    const { objects, buildings, wares } = this.content;
    const parts = {
      objects: () => objectStandIn(objects[index]),
      buildings: () => buildingStandIn(buildings[index]),
      wares: () => wareStandIn(wares[index]),
      workers: workerStandIn,
      creatures: workerStandIn,
    }[section]();
    // Equal stand-ins share a mesh, and so a draw call.
    const key = JSON.stringify(parts);
    const mesh = this.#byId.get(key) ?? meshOfParts(parts);
    this.#byId.set(key, mesh);
    return mesh;
  }
}

const libraries = new WeakMap<Content, ModelLibrary>();

export function libraryOf(content: Content): ModelLibrary {
  const library = libraries.get(content) ?? new ModelLibrary(content);
  libraries.set(content, library);
  return library;
}
