import { surroundings } from '../../map/edit/geometry';
import { NONE } from '../../map/lattice';
import { wrapped } from '../patches';
import { type MapView, tallyFor } from './map-view';
import { IMPROVEMENT_LEVELS, type WorthRules } from './worth-rules';

/** What a plot yields with each level of improvements. */
export interface Plot {
  food: number[];
  materials: number[];
  values: number[];
  /** By bonus row. */
  counts: number[];
}

/** The map in squares, each weighed once, when it is first asked for. */
export class Plots {
  /** How many plots the largest town has in reach. */
  readonly reach: number;
  readonly #view: MapView;
  readonly #rules: WorthRules;
  readonly #columns: number;
  readonly #rows: number;
  /** By a node's place in its plot: column and row steps to the plots in reach, nearest first. */
  readonly #nearest: [number, number][][];
  readonly #plots: (Plot | undefined)[];
  readonly #worked: Set<number>;
  readonly #tally: ReturnType<typeof tallyFor>;
  readonly #counts: Float64Array;

  constructor(view: MapView, rules: WorthRules) {
    const side = rules.PLOT_SIDE;
    this.reach = Math.max(...rules.sizes.map(({ plots }) => plots));
    this.#view = view;
    this.#rules = rules;
    this.#columns = Math.ceil(view.lattice.width / side);
    this.#rows = Math.ceil(view.lattice.height / side);
    this.#nearest = nearestTable(side, this.reach);
    this.#plots = new Array<Plot | undefined>(this.#columns * this.#rows);
    this.#tally = tallyFor(view, [...rules.yields, ...rules.bonuses], rules.RIVER_WIDTH);
    this.#counts = new Float64Array(rules.yields.length + rules.bonuses.length);
    this.#worked = new Set(view.towns.flatMap((town) => this.#indicesNear(town)));
  }

  /** Nearest first; null for those off the map. */
  near(node: number): (Plot | null)[] {
    return this.#indicesNear(node).map((index) =>
      index === NONE ? null : (this.#plots[index] ??= this.#weigh(index)),
    );
  }

  /** Drops what it knows of the plots around changed nodes, and returns the nodes that may have those in reach. */
  forget(nodes: number[]): number[] {
    const { lattice } = this.#view;
    const { PLOT_SIDE: side, RIVER_WIDTH } = this.#rules;
    const plotOf = (node: number): number =>
      Math.floor(lattice.y(node) / side) * this.#columns + Math.floor(lattice.x(node) / side);
    const stale = new Set(surroundings(lattice, nodes, RIVER_WIDTH).map(plotOf));
    const users = new Set<number>();
    const reach = new Map(this.#nearest.flat().map((steps) => [String(steps), steps]));
    for (const index of stale) {
      this.#plots[index] = undefined;
      for (const [east, south] of reach.values())
        users.add(this.#indexAt((index % this.#columns) - east, Math.floor(index / this.#columns) - south));
    }
    users.delete(NONE);
    return [...users].flatMap((index) => this.#nodesOf(index));
  }

  #indexAt(x: number, y: number): number {
    const { lattice } = this.#view;
    const column = wrapped(x, this.#columns, lattice.wrapX);
    const row = wrapped(y, this.#rows, lattice.wrapY);
    return column === NONE || row === NONE ? NONE : row * this.#columns + column;
  }

  #nodesOf(index: number): number[] {
    const { lattice } = this.#view;
    const side = this.#rules.PLOT_SIDE;
    const left = (index % this.#columns) * side;
    const top = Math.floor(index / this.#columns) * side;
    const nodes: number[] = [];
    for (let y = top; y < Math.min(top + side, lattice.height); y++)
      for (let x = left; x < Math.min(left + side, lattice.width); x++) nodes.push(y * lattice.width + x);
    return nodes;
  }

  #indicesNear(node: number): number[] {
    const { lattice } = this.#view;
    const side = this.#rules.PLOT_SIDE;
    const x = lattice.x(node);
    const y = lattice.y(node);
    return this.#nearest[(y % side) * side + (x % side)].map((steps) =>
      this.#indexAt(Math.floor(x / side) + steps[0], Math.floor(y / side) + steps[1]),
    );
  }

  #weigh(index: number): Plot {
    const { isOpen } = this.#view;
    const { FOOD_WEIGHT, MATERIALS_WEIGHT, WORKED_PERCENT, yields, bonuses } = this.#rules;
    const counts = this.#counts.fill(0);
    for (const node of this.#nodesOf(index)) if (isOpen(node)) this.#tally(node, counts);
    const share = this.#worked.has(index) ? WORKED_PERCENT / 100 : 1;
    const plot: Plot = {
      food: [],
      materials: [],
      values: [],
      counts: bonuses.map((_, row) => share * counts[yields.length + row]),
    };
    let food = 0;
    let materials = 0;
    for (let level = 0; level < IMPROVEMENT_LEVELS; level++) {
      for (let row = 0; row < yields.length; row++) {
        if (yields[row].improvements !== level) continue;
        const filled = share * Math.min(1, counts[row] / yields[row].enough);
        food += filled * yields[row].food;
        materials += filled * yields[row].materials;
      }
      plot.food.push(food);
      plot.materials.push(materials);
      plot.values.push(food * FOOD_WEIGHT + materials * MATERIALS_WEIGHT);
    }
    return plot;
  }
}

/** Far enough for the most plots that a town size may have in reach. */
const SPAN = 4;

const nearestTables = new Map<string, [number, number][][]>();

function nearestTable(side: number, reach: number): [number, number][][] {
  const key = `${side}/${reach}`;
  const table =
    nearestTables.get(key) ??
    Array.from({ length: side * side }, (_, at) =>
      nearestSteps(at % side, Math.floor(at / side), side).slice(0, reach),
    );
  nearestTables.set(key, table);
  return table;
}

function nearestSteps(x: number, y: number, side: number): [number, number][] {
  const steps: [number, number][] = [];
  for (let row = -SPAN; row <= SPAN; row++)
    for (let column = -SPAN; column <= SPAN; column++) steps.push([column, row]);
  const away = (plots: number, from: number): number => plots * side + (side - 1) / 2 - from;
  const squared = ([column, row]: [number, number]): number =>
    away(column, x) * away(column, x) + away(row, y) * away(row, y);
  return steps.sort((a, b) => squared(a) - squared(b));
}
