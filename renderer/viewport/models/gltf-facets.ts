import { Color, Matrix4, Quaternion, SRGBColorSpace, Triangle, Vector3 } from 'three';
import { decodePng, type Pixels } from '../../../engine/formats/height-map/read-png';
import { type GltfTriangle, readGltf } from '../../../engine/mod/gltf/read-gltf';
import { attempt } from '../../../engine/mod/faults';
import { toasts } from '../../ui/toasts.svelte';
import { WHITE } from '../color';
import type { Facet } from './build-model';

const known = new WeakMap<Uint8Array, Facet[]>();

/** A glTF file's triangles, placed and painted. They are then drawn like those of any shape. */
export function gltfFacets(name: string, bytes: Uint8Array): Facet[] {
  const facets = known.get(bytes) ?? facetsOf(name, bytes);
  known.set(bytes, facets);
  return facets;
}

function facetsOf(name: string, bytes: Uint8Array): Facet[] {
  const { nodes, triangles } = readGltf(name, bytes);
  const matrices: Matrix4[] = [];
  for (const { matrix, translation, rotation, scale, parent } of nodes) {
    const own = matrix
      ? new Matrix4().fromArray(matrix)
      : new Matrix4().compose(
          new Vector3(...translation),
          new Quaternion(...rotation),
          new Vector3(...scale),
        );
    matrices.push(parent === undefined ? own : own.premultiply(matrices[parent]));
  }
  const warn = ({ message }: Error): void => toasts.show(`A texture is left out. ${message}`, 'warning');
  const images = new Set(triangles.flatMap(({ texel }) => texel?.image ?? []));
  const pictures = new Map([...images].map((image) => [image, attempt(warn, () => decodePng(name, image))]));

  return triangles.map((source) => {
    const { corners, node, texel, owned, glow } = source;
    const points = corners.map((corner) => new Vector3().fromArray(corner).applyMatrix4(matrices[node]));
    if (matrices[node].determinant() < 0) points.reverse();
    const color = owned ? WHITE : colorOf(source, texel && pictures.get(texel.image));
    return { triangle: new Triangle(...points), color, owned, glow };
  });
}

function colorOf({ color, texel }: GltfTriangle, picture: Pixels | undefined): Facet['color'] {
  const paint = new Color().fromArray(color);
  if (texel && picture) {
    const { width, height, data, channels, top } = picture;
    const [x, y] = [width, height].map(
      (side, axis) => Math.floor((((texel.place[axis] % 1) + 1) % 1) * side) || 0,
    );
    const [red, green, blue] = [0, 1, 2].map(
      (channel) => data[(y * width + x) * channels + (channels < 3 ? 0 : channel)] / top,
    );
    paint.multiply(new Color().setRGB(red, green, blue, SRGBColorSpace));
  }
  const { r, g, b } = paint.convertLinearToSRGB();
  return [r, g, b];
}
