import { InputError } from '../../map/input-error';
import { type Gltf, gltfSchema } from './gltf-schema';

const MAX_GLTF_MEGABYTES = 8;

const GLB_MAGIC = 0x46546c67;
const GLB_HEADER = 12;
const CHUNK_HEADER = 8;
const HARMLESS_EXTENSIONS = /^KHR_(materials_|lights_|mesh_quantization$|texture_transform$)/;
const WIDTHS: Partial<Record<string, number>> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4 };
const COMPONENTS = {
  5120: { size: 1, get: 'getInt8', top: 127 },
  5121: { size: 1, get: 'getUint8', top: 255 },
  5122: { size: 2, get: 'getInt16', top: 32_767 },
  5123: { size: 2, get: 'getUint16', top: 65_535 },
  5125: { size: 4, get: 'getUint32', top: 1 },
  5126: { size: 4, get: 'getFloat32', top: 1 },
} as const;

export interface Accessor {
  count: number;
  at: (element: number) => number[];
}

/** A .glb or .gltf, and the data inside it. It has no way to reach any other file. */
export class GltfFile {
  readonly json: Gltf;
  readonly #buffers: Uint8Array[];

  constructor(
    readonly name: string,
    bytes: Uint8Array,
  ) {
    if (bytes.length > MAX_GLTF_MEGABYTES * 2 ** 20) this.fail(`is larger than ${MAX_GLTF_MEGABYTES} MB`);
    const [text, binary = new Uint8Array()] = chunksOf(bytes);
    this.json = this.#parse(new TextDecoder().decode(text));
    const { buffers, images, extensionsRequired } = this.json;
    const outside = [...buffers, ...images].find(({ uri }) => uri !== undefined && !uri.startsWith('data:'));
    if (outside)
      this.fail(
        `refers to "${outside.uri?.slice(0, 200)}" outside itself; export it as one .glb, with everything embedded`,
      );
    const extension = extensionsRequired.find((required) => !HARMLESS_EXTENSIONS.test(required));
    if (extension) this.fail(`needs the extension ${extension}; export it without compression`);
    this.#buffers = buffers.map(({ uri }) => (uri === undefined ? binary : this.embedded(uri)));
  }

  fail(reason: string): never {
    throw new InputError(this.name, reason);
  }

  item<Item>(list: Item[], index: number | undefined, what: string): Item {
    return list[index ?? -1] ?? this.fail(`is damaged: it lacks ${what} ${index ?? ''}`.trim());
  }

  embedded(uri: string): Uint8Array {
    try {
      return Uint8Array.from(atob(uri.slice(uri.indexOf(',') + 1)), (character) => character.charCodeAt(0));
    } catch {
      this.fail('is damaged: its embedded data is not base64');
    }
  }

  view(index: number | undefined): Uint8Array {
    const { buffer, byteOffset, byteLength } = this.item(this.json.bufferViews, index, 'buffer view');
    return this.item(this.#buffers, buffer, 'buffer').subarray(byteOffset, byteOffset + byteLength);
  }

  accessor(index: number | undefined, leastWidth: number): Accessor {
    const { bufferView, byteOffset, componentType, normalized, count, type, sparse } = this.item(
      this.json.accessors,
      index,
      'accessor',
    );
    if (sparse) this.fail('has sparse data; export it without');
    const bytes = this.view(bufferView);
    const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const { size, get, top } = COMPONENTS[componentType];
    const width = WIDTHS[type] ?? 0;
    const stride = this.json.bufferViews[bufferView ?? 0].byteStride ?? size * width;
    const at = (element: number): number[] => {
      const start = byteOffset + element * stride;
      if (width < leastWidth || !(element >= 0 && element < count) || start + width * size > bytes.length)
        this.fail(`is damaged: accessor ${index} is too short`);
      return Array.from(
        { length: width },
        (_, part) => data[get](start + part * size, true) / (normalized ? top : 1),
      );
    };
    return { count, at };
  }

  #parse(text: string): Gltf {
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      this.fail('is not a glTF file');
    }
    const { data, error } = gltfSchema.safeParse(value);
    return (
      data ?? this.fail(`is not valid glTF: ${error.issues[0].path.join('.')}: ${error.issues[0].message}`)
    );
  }
}

/** The JSON, and the binary chunk of a .glb. */
function chunksOf(bytes: Uint8Array): Uint8Array[] {
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = GLB_HEADER + CHUNK_HEADER;
  if (bytes.length < start || data.getUint32(0, true) !== GLB_MAGIC) return [bytes];
  const end = start + data.getUint32(GLB_HEADER, true);
  return [bytes.subarray(start, end), bytes.subarray(end + CHUNK_HEADER)];
}
