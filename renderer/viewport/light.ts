import { Vector3 } from 'three';
import type { Rgb } from './color';

/** Towards the sun, which stands in the south-west so that the walls facing the default view are lit. */
export const SUN = new Vector3(-0.62, 0.72, 0.3).normalize();

// A warm sun over a cool sky adds up to white on level ground.
const SUNLIGHT: Rgb = [0.64, 0.56, 0.42];
const SKYLIGHT: Rgb = [0.54, 0.595, 0.69];
const GROUND_BOUNCE = 0.84;

export function lightOn(normal: Vector3): Rgb {
  const sun = Math.max(0, normal.dot(SUN));
  const sky = GROUND_BOUNCE + (1 - GROUND_BOUNCE) * (normal.y * 0.5 + 0.5);
  const channel = (index: number): number => SKYLIGHT[index] * sky + SUNLIGHT[index] * sun;
  return [channel(0), channel(1), channel(2)];
}

const vec3 = (values: Iterable<number>): string => `vec3(${[...values].join(', ')})`;

export const LIGHT_GLSL = /* glsl */ `
  vec3 lightOn(vec3 normal) {
    return ${vec3(SKYLIGHT)} * mix(${GROUND_BOUNCE}, 1.0, normal.y * 0.5 + 0.5)
      + ${vec3(SUNLIGHT)} * max(0.0, dot(normal, ${vec3(SUN)}));
  }
`;
