import { createNoise4D } from 'simplex-noise';
import { DataTexture, LinearFilter, LinearMipmapNearestFilter, RepeatWrapping } from 'three';
import { scatter } from '../scatter';

const SIDE = 256;
const CELLS = 16;

let shared: Uint8ClampedArray | undefined;

/** Tiles. Red and green are two fine noises, blue a coarse one, and alpha is flat within random cells. */
export function noiseTexture(): DataTexture {
  shared ??= noiseBytes();
  const texture = new DataTexture(new Uint8Array(shared.buffer), SIDE, SIDE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapNearestFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}

function noiseBytes(): Uint8ClampedArray {
  let draws = 0;
  const noise = createNoise4D(() => scatter(draws++, 1));
  const angles = Array.from({ length: SIDE }, (_, index) => (index / SIDE) * 2 * Math.PI);
  const [cos, sin] = [angles.map(Math.cos), angles.map(Math.sin)];
  const bytes = new Uint8ClampedArray(SIDE * SIDE * 4);
  for (let y = 0, at = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++, at += 4) {
      // Each axis is a circle, so that the noise meets itself.
      const wave = (size: number, shift: number): number =>
        noise(cos[x] * size + shift, sin[x] * size, cos[y] * size, sin[y] * size + shift);
      bytes[at] = 128 + 127 * wave(1.7, 0);
      bytes[at + 1] = 128 + 127 * wave(1.7, 9);
      bytes[at + 2] = 128 + 127 * wave(0.6, 23);
      bytes[at + 3] = 255 * cellValue((x / SIDE) * CELLS, (y / SIDE) * CELLS);
    }
  }
  return bytes;
}

function cellValue(x: number, y: number): number {
  let [nearest, value] = [Infinity, 0];
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const cell = ((row + CELLS) % CELLS) * CELLS + ((column + CELLS) % CELLS);
      const distance = (column + scatter(cell, 2) - x) ** 2 + (row + scatter(cell, 3) - y) ** 2;
      if (distance >= nearest) continue;
      nearest = distance;
      value = scatter(cell, 4);
    }
  }
  return value;
}
