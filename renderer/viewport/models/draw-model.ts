import { Box3, Euler, Matrix4, Vector3 } from 'three';
import { type Rgb, WHITE } from '../color';
import { lightOn } from '../light';
import { playerRgb } from '../player-colors';
import type { Facet, ModelMesh } from './build-model';
import { rasterise } from './rasterise';

/** As a building stands in the default view. */
const TURN = new Matrix4().makeRotationY(Math.PI / 6);
const VIEW = new Matrix4().makeRotationFromEuler(new Euler(0.55, Math.PI / 6, 0));
const SUPERSAMPLING = 2;
const FILL = 0.94;

/**
 * Draws a model to fill a square at the context's origin. It rasterises by itself, since a page may hold
 * only a few WebGL contexts, and reading one back stalls the view.
 */
export function drawModel(context: CanvasRenderingContext2D, mesh: ModelMesh, size: number): void {
  const side = size * SUPERSAMPLING;
  const facets = mesh.facets.filter(({ joint }) => joint?.kind !== 'smoke');
  const corners = facets.map(({ triangle: { a, b, c } }) =>
    [a, b, c].map((at) => at.clone().applyMatrix4(VIEW)),
  );
  const box = new Box3().setFromPoints(corners.flat());
  const middle = box.getCenter(new Vector3());
  const scale = (side * FILL) / Math.max(box.max.x - box.min.x, box.max.y - box.min.y);
  for (const at of corners.flat()) {
    at.set((at.x - middle.x) * scale + side / 2, (middle.y - at.y) * scale + side / 2, at.z);
  }

  const image = new ImageData(side, side);
  const pixels = new Uint32Array(image.data.buffer);
  const depths = new Float32Array(side * side).fill(-Infinity);
  const owner = playerRgb(0);
  facets.forEach((facet, index) => {
    const [color] = new Uint32Array(Uint8ClampedArray.from(shade(facet, owner)).buffer);
    rasterise(corners[index], side, (pixel, depth) => {
      if (depth < depths[pixel]) return;
      depths[pixel] = depth;
      pixels[pixel] = color;
    });
  });
  const large = new OffscreenCanvas(side, side);
  large.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  context.drawImage(large, 0, 0, size, size);
}

function shade({ triangle, color, owned, glow }: Facet, owner: Rgb): number[] {
  const light = glow ? WHITE : lightOn(triangle.getNormal(new Vector3()).transformDirection(TURN));
  return [...(owned ? owner : color).map((value, channel) => value * light[channel] * 255), 255];
}
