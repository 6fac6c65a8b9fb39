import { type MapShape, NONE } from '../../map/lattice';
import { MAX_SIDE, MIN_SIDE } from '../../map/map-data';
import { clamp } from '../../util/numbers';
import { ROW_HEIGHT } from '../triangle-at';
import type { Scenario } from './scenario';

const STEPS_PER_TILE = 4;
/** With the border of an export, still a size that Widelands makes. */
const LONGEST_SIDE = 496;

/** How a scenario's tiles lie over the nodes of its map. Points are in steps from the left and rows from the top. */
export class TileGrid {
  readonly shape: MapShape;
  /** Odd rows sit half a tile to the right. */
  readonly #isShifted: boolean;
  readonly #tileWidth: number;
  readonly #tileHeight: number;

  constructor(readonly scenario: Scenario) {
    const { width, height, topology } = scenario;
    const isIso = topology.includes('ISO');
    this.#isShifted = isIso || topology.includes('HEX');
    const rows = (height * (isIso ? 0.5 : 1)) / ROW_HEIGHT;
    const scale = clamp(LONGEST_SIDE / Math.max(width, rows), 1, STEPS_PER_TILE);
    const side = (length: number): number => clamp(Math.round((length * scale) / 2) * 2, MIN_SIDE, MAX_SIDE);
    this.shape = {
      width: side(width),
      height: side(rows),
      wrapX: topology.includes('WRAPX'),
      wrapY: topology.includes('WRAPY'),
    };
    this.#tileWidth = this.shape.width / width;
    this.#tileHeight = this.shape.height / height;
  }

  /** The nearest tile. */
  tileAt(x: number, y: number): number {
    const { width, height } = this.scenario;
    const fit = (at: number, side: number, wraps: boolean): number =>
      wraps ? ((at % side) + side) % side : clamp(at, 0, side - 1);
    const row = fit(Math.floor(y / this.#tileHeight), height, this.shape.wrapY);
    return row * width + fit(Math.floor(x / this.#tileWidth - this.#shift(row)), width, this.shape.wrapX);
  }

  middleOf(tile: number): [x: number, y: number] {
    const row = Math.floor(tile / this.scenario.width);
    return [
      ((tile % this.scenario.width) + 0.5 + this.#shift(row)) * this.#tileWidth,
      (row + 0.5) * this.#tileHeight,
    ];
  }

  /** The tiles that share a side with one, seams aside. */
  beside(tile: number): number[] {
    const { width, height } = this.scenario;
    const [x, y] = [tile % width, Math.floor(tile / width)];
    const at = (column: number, row: number): number =>
      column >= 0 && column < width && row >= 0 && row < height ? row * width + column : NONE;
    const columns = this.#isShifted ? [x - 1 + (y & 1), x + (y & 1)] : [x];
    const others = columns.flatMap((column) => [at(column, y - 1), at(column, y + 1)]);
    return [at(x - 1, y), at(x + 1, y), ...others].filter((other) => other !== NONE);
  }

  get stepsPerTile(): number {
    return this.#tileWidth;
  }

  #shift(row: number): number {
    return this.#isShifted ? (row & 1) / 2 : 0;
  }
}
