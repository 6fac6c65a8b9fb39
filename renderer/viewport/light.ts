import { Vector3 } from 'three';
import { mixRgb, type Rgb } from './color';

/** Towards the sun, which stands in the south-west so that the walls facing the default view are lit. */
export const SUN = new Vector3(-0.54, 0.72, 0.44).normalize();

// A warm sun over a cool sky adds up to white on level ground.
const SUNLIGHT: Rgb = [0.64, 0.56, 0.42];
const SKYLIGHT: Rgb = [0.54, 0.595, 0.69];
const GROUND_BOUNCE: Rgb = [0.84, 0.71, 0.54];

export function lightOn(normal: Vector3): Rgb {
  const sun = Math.max(0, normal.dot(SUN));
  const ambient = mixRgb(GROUND_BOUNCE, SKYLIGHT, normal.y * 0.5 + 0.5);
  const channel = (index: number): number => ambient[index] + SUNLIGHT[index] * sun;
  return [channel(0), channel(1), channel(2)];
}

const vec3 = (values: Iterable<number>): string => `vec3(${[...values].join(', ')})`;

export const LIGHT_GLSL = /* glsl */ `
  vec3 lightOn(vec3 normal) {
    return mix(${vec3(GROUND_BOUNCE)}, ${vec3(SKYLIGHT)}, normal.y * 0.5 + 0.5)
      + ${vec3(SUNLIGHT)} * max(0.0, dot(normal, ${vec3(SUN)}));
  }
`;
