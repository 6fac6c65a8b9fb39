import { pngSize } from '../art/png-size';
import { GltfFile } from './gltf-file';
import { type Gltf, materialSchema, type Primitive } from './gltf-schema';

export const MAX_GLTF_TRIANGLES = 10_000;
const MAX_TEXTURE_SIDE = 2048;
const MAX_TEXTURE_PIXELS = 2 * MAX_TEXTURE_SIDE ** 2;

const MODES = { triangles: 4, strip: 5, fan: 6 };
const PLAIN = materialSchema.parse({});

export interface GltfTriangle {
  /** In the space of this one of the scene's nodes, counter-clockwise from outside. */
  corners: number[][];
  node: number;
  /** Linear, from 0 to 1. */
  color: number[];
  /** The place of its middle on a PNG, whose colour there multiplies `color`. */
  texel?: { image: Uint8Array; place: number[] };
  /** Its material is named "player". */
  owned: boolean;
  glow: boolean;
}

export interface GltfScene {
  /** Each comes after its parent. */
  nodes: (Gltf['nodes'][number] & { parent?: number })[];
  triangles: GltfTriangle[];
}

type ImageReader = (texture: number) => Uint8Array;

const scenes = new WeakMap<Uint8Array, GltfScene>();

/** A file's scene as triangles of one colour each, like those of any other model. Throws an InputError. */
export function readGltf(name: string, bytes: Uint8Array): GltfScene {
  const scene = scenes.get(bytes) ?? readScene(new GltfFile(name, bytes));
  scenes.set(bytes, scene);
  return scene;
}

function readScene(file: GltfFile): GltfScene {
  const { json } = file;
  const seen = new Set<number>();
  const nodes: GltfScene['nodes'] = [];
  const addNode = (index: number, parent?: number): void => {
    if (seen.has(index)) file.fail(`is damaged: node ${index} is held twice`);
    seen.add(index);
    nodes.push({ ...file.item(json.nodes, index, 'node'), parent });
  };
  for (const index of file.item(json.scenes, json.scene, 'scene').nodes) addNode(index);

  const imageOf = imagesIn(file);
  const triangles: GltfTriangle[] = [];
  let pieces = 0;
  for (const [node, { mesh, children }] of nodes.entries()) {
    for (const child of children) addNode(child, node);
    for (const primitive of mesh === undefined ? [] : file.item(json.meshes, mesh, 'mesh').primitives) {
      if (++pieces > MAX_GLTF_TRIANGLES) file.fail(`has more than ${MAX_GLTF_TRIANGLES} pieces; join them`);
      for (const triangle of trianglesOf(file, primitive, node, imageOf)) {
        if (triangles.push(triangle) > MAX_GLTF_TRIANGLES)
          file.fail(
            `has more than ${MAX_GLTF_TRIANGLES} triangles, counting two-sided ones twice; simplify it`,
          );
      }
    }
  }
  return triangles.length > 0 ? { nodes, triangles } : file.fail('has no triangles');
}

function imagesIn(file: GltfFile): ImageReader {
  const images = new Map<object, Uint8Array>();
  let pixels = 0;
  return (texture) => {
    const image = file.item(
      file.json.images,
      file.item(file.json.textures, texture, 'texture').source,
      'image',
    );
    const known = images.get(image);
    if (known) return known;
    const bytes = image.uri === undefined ? file.view(image.bufferView) : file.embedded(image.uri);
    const { width, height } =
      pngSize(bytes) ?? file.fail('has a colour texture that is no PNG; export its images as PNG');
    pixels += width * height;
    if (pixels > MAX_TEXTURE_PIXELS)
      file.fail(`has more texture than two images of ${MAX_TEXTURE_SIDE}×${MAX_TEXTURE_SIDE}`);
    images.set(image, bytes);
    return bytes;
  };
}

function* trianglesOf(
  file: GltfFile,
  { attributes, indices, material, mode }: Primitive,
  node: number,
  imageOf: ImageReader,
): Generator<GltfTriangle> {
  if (mode < MODES.triangles) return;
  const look = material === undefined ? PLAIN : file.item(file.json.materials, material, 'material');
  const { baseColorFactor, baseColorTexture } = look.pbrMetallicRoughness;
  const [owned, glow] = [/^player\b/i.test(look.name), look.emissiveFactor.some((share) => share > 0)];
  const positions = file.accessor(attributes.POSITION, 3);
  const order = indices === undefined ? undefined : file.accessor(indices, 1);
  const tints = 'COLOR_0' in attributes ? file.accessor(attributes.COLOR_0, 3) : undefined;
  const texture = baseColorTexture && {
    image: imageOf(baseColorTexture.index),
    places: file.accessor(attributes[`TEXCOORD_${baseColorTexture.texCoord}`], 2),
  };

  for (let last = 2; last < (order ?? positions).count; last += mode === MODES.triangles ? 3 : 1) {
    const vertices = [mode === MODES.fan ? 0 : last - 2, last - 1, last].map((at) => order?.at(at)[0] ?? at);
    if (mode === MODES.strip && last % 2 === 1) vertices.reverse();
    const corners = vertices.map(positions.at);
    if (!corners.flat().every(Number.isFinite)) file.fail('is damaged: a point is not a number');
    const tint = tints ? meanOf(vertices.map(tints.at)) : [1, 1, 1];
    const color = baseColorFactor.slice(0, 3).map((share, channel) => share * tint[channel]);
    const texel = texture && { image: texture.image, place: meanOf(vertices.map(texture.places.at)) };
    const triangle = { corners, node, color, texel, owned, glow };
    yield triangle;
    if (look.doubleSided) yield { ...triangle, corners: corners.toReversed() };
  }
}

const meanOf = ([a, b, c]: number[][]): number[] => a.map((value, at) => (value + b[at] + c[at]) / 3);
