const MOST_CELLS_A_SIDE = 64;

/** Squares of nodes, few enough that a game's record stays small on the largest map. */
export class HeatGrid {
  readonly columns: number;
  readonly rows: number;
  /** In nodes. */
  readonly side: number;

  constructor(private readonly map: { width: number; height: number }) {
    this.side = Math.ceil(Math.max(map.width, map.height) / MOST_CELLS_A_SIDE);
    this.columns = Math.ceil(map.width / this.side);
    this.rows = Math.ceil(map.height / this.side);
  }

  get size(): number {
    return this.columns * this.rows;
  }

  cellOf(node: number): number {
    const { width } = this.map;
    return Math.floor(node / width / this.side) * this.columns + Math.floor((node % width) / this.side);
  }

  middleOf(cell: number): number {
    const { width, height } = this.map;
    const along = (index: number, length: number): number =>
      Math.min(index * this.side + (this.side >> 1), length - 1);
    return along(Math.floor(cell / this.columns), height) * width + along(cell % this.columns, width);
  }
}
