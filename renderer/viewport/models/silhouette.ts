import { Vector3 } from 'three';
import type { Rgb } from '../color';
import type { ModelMesh } from './build-model';
import { meshOfParts } from './library';

const POINTED = meshOfParts([{ shape: 'cone', size: [2.3, 1, 2.3], sides: 5, color: 'player' }]);
const ROUNDED = meshOfParts([
  { shape: 'cylinder', size: [1.5, 0.55, 1.5], taper: 1.5, sides: 4, color: 'player' },
  { shape: 'cone', size: [2.25, 0.45, 2.25], at: [0, 0.55, 0], sides: 4, color: 'player' },
]);

/** What is left of a model from far away. */
export interface Silhouette {
  /** One of a few shapes, a unit in radius and height, that take their owner's colour. */
  shape: ModelMesh;
  radius: number;
  height: number;
  /** The mean of what shows from above. */
  color: Rgb;
}

const silhouettes = new WeakMap<ModelMesh, Silhouette>();

export function silhouetteOf(mesh: ModelMesh): Silhouette {
  let silhouette = silhouettes.get(mesh);
  if (!silhouette) silhouettes.set(mesh, (silhouette = measure(mesh)));
  return silhouette;
}

function measure({ facets, bounds }: ModelMesh): Silhouette {
  const { x, y: height, z } = bounds.getSize(new Vector3());
  const color = new Vector3();
  const vector = new Vector3();
  let [total, middle] = [1e-9, 0];
  for (const facet of facets) {
    if (facet.owned || facet.joint?.kind === 'smoke') continue;
    const seen = facet.triangle.getArea() * Math.max(0, facet.triangle.getNormal(vector).y + 0.2);
    color.addScaledVector(vector.fromArray(facet.color), seen);
    middle += facet.triangle.getMidpoint(vector).y * seen;
    total += seen;
  }
  const shape = middle / total < height * 0.58 ? POINTED : ROUNDED;
  return { shape, radius: (x + z) / 4, height, color: color.divideScalar(total).toArray() };
}
