import { Box3, DataTexture, LinearFilter, RedFormat, Vector3 } from 'three';
import { SUN } from '../light';
import type { ModelMesh } from '../models/build-model';
import { coarseOf } from '../models/coarse';
import { rasterise } from '../models/rasterise';

export const SHADOW_COLUMNS = 32;
const CELL = 48;
/** Room for the blur. */
const MARGIN = 3;
const SIDE = SHADOW_COLUMNS * CELL;
/** Per step of height. Longer and further east than the sun has them, or a low house would hide its own. */
const CAST = { x: (-SUN.x / SUN.y) * 1.4, z: (-SUN.z / SUN.y) * 0.5 };
const UP = new Vector3(0, 1, 0);

/** A model's shadow on level ground: a square, by its middle and half its side, and the cell that shows it. */
export interface ShadowShape {
  x: number;
  z: number;
  radius: number;
  cell: number;
}

/** Draws each model's shadow once for each way that it is turned, which spares the frames a second pass. */
export class ShadowAtlas {
  readonly #bytes = new Uint8Array(SIDE * SIDE);
  readonly texture = Object.assign(new DataTexture(this.#bytes, SIDE, SIDE, RedFormat), {
    magFilter: LinearFilter,
    minFilter: LinearFilter,
  });
  readonly #shapes = new Map<ModelMesh, ShadowShape[]>();
  #cells = 0;

  /** `twelfths` of a turn, from 0 to 11. Undefined once the atlas is full. */
  shapeOf(mesh: ModelMesh, twelfths: number): ShadowShape | undefined {
    let shapes = this.#shapes.get(mesh);
    if (!shapes) this.#shapes.set(mesh, (shapes = []));
    if (this.#cells < SHADOW_COLUMNS ** 2) shapes[twelfths] ??= this.#draw(mesh, (twelfths * Math.PI) / 6);
    return shapes[twelfths];
  }

  #draw(mesh: ModelMesh, turn: number): ShadowShape {
    const onGround = (corner: Vector3): Vector3 => {
      const { x, y, z } = corner.clone().applyAxisAngle(UP, turn);
      return new Vector3(x + CAST.x * y, z + CAST.z * y, 0);
    };
    const { facets } = mesh.facets.length > 3000 ? coarseOf(mesh) : mesh;
    const triangles = facets
      .filter(({ joint }) => joint?.kind !== 'smoke' && joint?.kind !== 'spin')
      .map(({ triangle: { a, b, c } }) => [a, b, c].map(onGround));
    const box = new Box3().setFromPoints([new Vector3(), ...triangles.flat()]);
    const middle = box.getCenter(new Vector3());
    const scale = (CELL - 1 - 2 * MARGIN) / Math.max(0.01, ...box.getSize(new Vector3()));
    const covered = new Uint8Array(CELL * CELL);
    for (const corners of triangles) {
      for (const corner of corners)
        corner
          .sub(middle)
          .multiplyScalar(scale)
          .addScalar((CELL - 1) / 2);
      rasterise(corners, CELL, (pixel) => (covered[pixel] = 1));
    }
    const cell = this.#cells++;
    this.#store(cell, covered);
    return { x: middle.x, z: middle.y, radius: CELL / 2 / scale, cell };
  }

  #store(cell: number, covered: Uint8Array): void {
    const first = Math.floor(cell / SHADOW_COLUMNS) * CELL * SIDE + (cell % SHADOW_COLUMNS) * CELL;
    const ofRow = (at: number): number => covered[at - 1] + covered[at] + covered[at + 1];
    for (let y = 1; y < CELL - 1; y++) {
      for (let x = 1, at = y * CELL + 1; x < CELL - 1; x++, at++)
        this.#bytes[first + y * SIDE + x] = ((ofRow(at - CELL) + ofRow(at) + ofRow(at + CELL)) * 255) / 9;
    }
    this.texture.needsUpdate = true;
  }
}
