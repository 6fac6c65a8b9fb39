import { z } from 'zod';

// The parts of glTF 2.0 that a still, flat-shaded model needs.

const index = z.int().min(0);
const numbers = (length: number): z.ZodArray<z.ZodNumber> => z.array(z.number()).length(length);
const list = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).max(10_000).default([]);

const primitive = z.object({
  attributes: z.record(z.string(), index),
  indices: index.optional(),
  material: index.optional(),
  mode: z.int().default(4),
});

const node = z.object({
  mesh: index.optional(),
  children: list(index),
  matrix: numbers(16).optional(),
  translation: numbers(3).default([0, 0, 0]),
  rotation: numbers(4).default([0, 0, 0, 1]),
  scale: numbers(3).default([1, 1, 1]),
});

export const materialSchema = z.object({
  name: z.string().default(''),
  doubleSided: z.boolean().default(false),
  emissiveFactor: numbers(3).default([0, 0, 0]),
  pbrMetallicRoughness: z
    .object({
      baseColorFactor: numbers(4).default([1, 1, 1, 1]),
      baseColorTexture: z.object({ index, texCoord: index.default(0) }).optional(),
    })
    .prefault({}),
});

export const gltfSchema = z.object({
  asset: z.object({ version: z.string().regex(/^2\./, 'only glTF 2 is read') }),
  extensionsRequired: list(z.string()),
  scene: index.default(0),
  scenes: list(z.object({ nodes: list(index) })),
  nodes: list(node),
  meshes: list(z.object({ primitives: list(primitive) })),
  materials: list(materialSchema),
  textures: list(z.object({ source: index.optional() })),
  images: list(z.object({ uri: z.string().optional(), bufferView: index.optional() })),
  buffers: list(z.object({ uri: z.string().optional() })),
  bufferViews: list(
    z.object({
      buffer: index,
      byteOffset: index.default(0),
      byteLength: index,
      byteStride: z.int().min(4).optional(),
    }),
  ),
  accessors: list(
    z.object({
      bufferView: index.optional(),
      byteOffset: index.default(0),
      componentType: z.literal([5120, 5121, 5122, 5123, 5125, 5126]),
      normalized: z.boolean().default(false),
      count: index,
      type: z.string(),
      sparse: z.unknown().optional(),
    }),
  ),
});

export type Gltf = z.output<typeof gltfSchema>;
export type Primitive = z.output<typeof primitive>;
