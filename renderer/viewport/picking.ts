import { type Ray, Vector3 } from 'three';
import { HEIGHT_STEP, heightAt, isOnMap, type Relief, ROW_STEP } from './surface';

const CEILING = 256 * HEIGHT_STEP;
const BELOW_GROUND = -0.01;

/** Where a ray that points downwards first meets the ground, if it does. */
export function castRay(relief: Relief, ray: Ray): Vector3 | undefined {
  const { origin, direction } = ray;
  if (direction.y >= 0) return undefined;
  const start = Math.max(0, (CEILING - origin.y) / direction.y);
  const end = (BELOW_GROUND - origin.y) / direction.y;
  const point = new Vector3();
  const clearanceAt = (along: number): number => ray.at(along, point).y - heightAt(relief, point);

  // Between two triangle edges both ray and ground are straight, so interpolating there is exact.
  let [before, above] = [start, clearanceAt(start)];
  for (const along of edgeCrossings(ray, start, end)) {
    const clearance = clearanceAt(along);
    if (above > 0 && clearance <= 0) {
      ray.at(before + ((along - before) * above) / (above - clearance), point);
      if (isOnMap(relief, point)) return point;
    }
    [before, above] = [along, clearance];
  }
  return undefined;
}

/** The distances at which a ray passes over the lattice's three families of lines, and its end. */
function edgeCrossings({ origin, direction }: Ray, start: number, end: number): number[] {
  const families = ({ x, z }: Vector3): number[] => [
    z / ROW_STEP,
    x - z / ROW_STEP / 2,
    x + z / ROW_STEP / 2,
  ];
  const rates = families(direction);
  const crossings = [end];
  families(origin).forEach((offset, family) => {
    const rate = rates[family];
    const [first, last] = [offset + rate * start, offset + rate * end];
    for (let line = Math.ceil(Math.min(first, last)); line < Math.max(first, last); line++) {
      crossings.push((line - offset) / rate);
    }
  });
  return crossings.sort((a, b) => a - b);
}
