import {
  BufferAttribute,
  BufferGeometry,
  Group,
  type IUniform,
  ShaderMaterial,
  Texture,
  Vector2,
  Vector3,
} from 'three';
import { CHUNK_SIDE, type Chunks } from '../chunks';
import { rgbOf } from '../color';
import type { Visible } from '../culling';
import { Instances } from '../drawing/instances';
import { PLAYER_COLORS, UNEXPLORED_COLOR } from '../player-colors';
import type { Preset } from '../quality';
import { ROW_STEP } from '../surface';
import type { Axes } from '../viewport-types';
import { type Look, looksTexture } from './looks';
import { type Bake, NodeTexture } from './node-texture';
import { noiseTexture } from './noise';
import { MAX_AXES, TERRAIN_FRAGMENT, TERRAIN_VERTEX } from './terrain-shader';

/** About how many steps the coarse, the middle and the fine noise take to repeat. */
const NOISE_PERIODS = [90, 19, 7];

export type TerrainBakes = Record<'relief' | 'cells' | 'veil' | 'links' | 'overlay', Bake>;

/** The ground. Every chunk is the same flat grid, which the shader shapes and paints from per-node textures. */
export class TerrainLayer {
  readonly group = new Group();
  readonly highlightColor = new Vector3();
  readonly previewColor = new Vector3();
  readonly textures: Record<keyof TerrainBakes, NodeTexture>;
  readonly uniforms: Record<string, IUniform>;
  readonly #material: ShaderMaterial;
  readonly #axisCentre = new Vector2();
  readonly #axisWays = new Float32Array(2 * MAX_AXES);
  /** For tiles that start on an even and on an odd row. */
  readonly #grids: Instances[];

  constructor(chunks: Chunks, looks: Look[], bakes: TerrainBakes) {
    const { columns, rows } = chunks;
    this.textures = {
      relief: new NodeTexture(chunks, bakes.relief),
      cells: new NodeTexture(chunks, bakes.cells, 2),
      veil: new NodeTexture(chunks, bakes.veil),
      links: new NodeTexture(chunks, bakes.links),
      overlay: new NodeTexture(chunks, bakes.overlay),
    };
    // A whole number of repeats fits the map, so that the noise has no seam where the map wraps.
    const fit = (length: number, period: number): number => Math.max(1, Math.round(length / period)) / length;
    const values = {
      ...Object.fromEntries(Object.entries(this.textures).map(([name, { texture }]) => [name, texture])),
      looks: looksTexture(looks),
      noise: noiseTexture(),
      noiseScales: NOISE_PERIODS.map(
        (period) => new Vector2(fit(columns.length, period), fit(rows.length * ROW_STEP, period)),
      ),
      mapSize: new Vector2(columns.length, rows.length),
      wraps: new Vector2(Number(columns.wraps), Number(rows.wraps)),
      playerColors: PLAYER_COLORS.flatMap(rgbOf),
      unexploredColor: new Vector3(...rgbOf(UNEXPLORED_COLOR)),
      highlightColor: this.highlightColor,
      previewColor: this.previewColor,
      axisCentre: this.#axisCentre,
      axisWays: this.#axisWays,
      axisCount: 0,
      grid: 0,
      contours: 0,
      seconds: 0,
    };
    this.uniforms = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
    this.#material = new ShaderMaterial({
      uniforms: this.uniforms,
      vertexShader: TERRAIN_VERTEX,
      fragmentShader: TERRAIN_FRAGMENT,
    });
    this.#grids = [0, 1].map((parity) => new Instances(gridGeometry(parity), this.#material, ['tile']));
    this.group.add(...this.#grids.map(({ object }) => object));
  }

  setAxes({ x, z, angles }: Axes = { x: 0, z: 0, angles: [] }): void {
    this.#axisCentre.set(x, z);
    this.#axisWays.set(angles.flatMap((angle) => [Math.cos(angle), Math.sin(angle)]));
    this.uniforms.axisCount.value = angles.length;
  }

  prepare({ tiles }: Visible, { plainGround }: Preset): void {
    if (this.#material.defines.PLAIN !== plainGround)
      Object.assign(this.#material, { defines: { PLAIN: plainGround }, needsUpdate: true });
    for (const { columns, rows } of tiles) {
      this.#grids[rows.start & 1].push(columns.start, rows.start, columns.end, rows.end);
    }
    for (const grid of this.#grids) grid.commit();
  }

  dispose(): void {
    for (const { value } of Object.values(this.uniforms)) if (value instanceof Texture) value.dispose();
    for (const grid of this.#grids) grid.dispose();
  }
}

function gridGeometry(parity: number): BufferGeometry {
  const side = CHUNK_SIDE + 1;
  const positions = Array.from({ length: side * side }, (_, at) => [at % side, Math.floor(at / side), 0]);
  const indices: number[] = [];
  for (let row = 0; row < CHUNK_SIDE; row++) {
    for (let west = row * side; west < row * side + CHUNK_SIDE; west++) {
      const [east, southWest, southEast] = [west + 1, west + side, west + side + 1];
      if ((row + parity) & 1) indices.push(west, southWest, southEast, west, southEast, east);
      else indices.push(west, southWest, east, east, southWest, southEast);
    }
  }
  const position = new BufferAttribute(new Float32Array(positions.flat()), 3);
  return new BufferGeometry().setAttribute('position', position).setIndex(indices);
}
