import type { Vector3 } from 'three';

/** Visits the pixels of a triangle that faces the viewer, with its z at each. It must lie within the picture. */
export function rasterise(
  [a, b, c]: Vector3[],
  width: number,
  visit: (pixel: number, depth: number) => void,
): void {
  const area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
  if (area >= 0) return;
  const [left, right] = [Math.ceil(Math.min(a.x, b.x, c.x)), Math.max(a.x, b.x, c.x)];
  for (let y = Math.ceil(Math.min(a.y, b.y, c.y)), bottom = Math.max(a.y, b.y, c.y); y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const toB = ((x - a.x) * (c.y - a.y) - (c.x - a.x) * (y - a.y)) / area;
      const toC = ((b.x - a.x) * (y - a.y) - (x - a.x) * (b.y - a.y)) / area;
      if (toB < -1e-6 || toC < -1e-6 || toB + toC > 1 + 1e-6) continue;
      visit(y * width + x, a.z + (b.z - a.z) * toB + (c.z - a.z) * toC);
    }
  }
}
