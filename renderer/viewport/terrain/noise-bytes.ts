// The build runs this, and puts the result in its place.
import { createNoise4D } from 'simplex-noise';
import { scatter } from '../scatter';

const SIDE = 256;
const CELLS = 16;
/** The waves are smooth, so only every so many pixels are computed, and a spline joins them. */
const STRIDE = 4;
const KNOTS = SIDE / STRIDE;
/** The size and the shift of each channel's wave. */
const WAVES = [
  [1.7, 0],
  [1.7, 9],
  [0.6, 23],
];

/** A square that tiles. Red and green are two fine noises, blue a coarse one, and alpha is flat within random cells. */
export function noiseBytes(): Uint8Array {
  let draws = 0;
  const noise = createNoise4D(() => scatter(draws++, 1));
  const angles = Array.from({ length: KNOTS }, (_, index) => (index / KNOTS) * 2 * Math.PI);
  const [cos, sin] = [angles.map(Math.cos), angles.map(Math.sin)];
  const bytes = new Uint8ClampedArray(SIDE * SIDE * 4);
  const [knots, wide] = [new Float32Array(KNOTS * KNOTS), new Float32Array(KNOTS * SIDE)];
  const wave = new Float32Array(SIDE * SIDE);
  WAVES.forEach(([size, shift], channel) => {
    // Each axis is a circle, so that the noise meets itself.
    for (let y = 0; y < KNOTS; y++) {
      for (let x = 0; x < KNOTS; x++)
        knots[y * KNOTS + x] = noise(
          cos[x] * size + shift,
          sin[x] * size,
          cos[y] * size,
          sin[y] * size + shift,
        );
    }
    for (let y = 0; y < KNOTS; y++) spread(knots, y * KNOTS, wide, y, KNOTS);
    for (let x = 0; x < SIDE; x++) spread(wide, x * KNOTS, wave, x, SIDE);
    for (let at = 0; at < wave.length; at++) bytes[at * 4 + channel] = 128 + 127 * wave[at];
  });
  const cells = Float32Array.from({ length: CELLS * CELLS * 3 }, (_, at) =>
    scatter(Math.floor(at / 3), 2 + (at % 3)),
  );
  for (let at = 0; at < SIDE * SIDE; at++)
    bytes[at * 4 + 3] =
      255 * cellValue(cells, ((at % SIDE) / SIDE) * CELLS, (Math.floor(at / SIDE) / SIDE) * CELLS);
  return new Uint8Array(bytes.buffer);
}

/** Turns a row of knots into a column of pixels, along a closed Catmull-Rom spline. */
function spread(
  knots: Float32Array,
  row: number,
  pixels: Float32Array,
  column: number,
  columns: number,
): void {
  for (let knot = 0; knot < KNOTS; knot++) {
    const before = knots[row + ((knot + KNOTS - 1) % KNOTS)];
    const from = knots[row + knot];
    const to = knots[row + ((knot + 1) % KNOTS)];
    const after = knots[row + ((knot + 2) % KNOTS)];
    const square = 2 * before - 5 * from + 4 * to - after;
    const cube = 3 * (from - to) + after - before;
    for (let step = 0; step < STRIDE; step++) {
      const t = step / STRIDE;
      pixels[(knot * STRIDE + step) * columns + column] =
        from + 0.5 * t * (to - before + t * (square + t * cube));
    }
  }
}

/** Each cell has a point within it, and a value. The nearest point gives its value. */
function cellValue(cells: Float32Array, x: number, y: number): number {
  let nearest = Infinity;
  let value = 0;
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const at = (((row + CELLS) % CELLS) * CELLS + ((column + CELLS) % CELLS)) * 3;
      const east = column + cells[at] - x;
      const south = row + cells[at + 1] - y;
      const distance = east * east + south * south;
      if (distance >= nearest) continue;
      nearest = distance;
      value = cells[at + 2];
    }
  }
  return value;
}
