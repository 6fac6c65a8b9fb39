import { InputError } from '../../map/input-error';
import type { Palette } from '../../map/palette';
import type { Table, TableRow } from '../../mod/content';
import { tableValues } from '../../mod/tables/tables';

const NUMBERS = [
  'PLOT_SIDE',
  'FOOD_WEIGHT',
  'MATERIALS_WEIGHT',
  'RIVER_WIDTH',
  'DEPRECIATION_PERCENT',
  'VIEW_RADIUS',
  'WORKED_PERCENT',
] as const;

/** None, roads, roads and one more, and all. */
export const IMPROVEMENT_LEVELS = 4;
const MAX_PLOTS = 48;

/** A row of the yields or the bonuses, which counts something on the map. */
export interface Counted {
  /** The row's name, such as `TAG:TIMBER`. */
  name: string;
  kind: 'tag' | 'resource' | 'terrain' | 'shore';
  id: string;
  /** The count that gives the full amount. Less gives its share. */
  enough: number;
}

export interface TownSize {
  /** How many plots it works, and among how many of the nearest it picks them. */
  size: number;
  plots: number;
  improvements: number;
  weight: number;
}

export interface WorthRules extends Record<(typeof NUMBERS)[number], number> {
  yields: (Counted & { food: number; materials: number; improvements: number })[];
  bonuses: (Counted & { bonus: number })[];
  /** Smallest first. */
  sizes: TownSize[];
}

/** Throws an InputError at a row that cannot be used. */
export function readWorthRules(tables: Record<string, Table>, palette: Palette): WorthRules {
  const rowsOf = (name: string): [string, TableRow][] => Object.entries(tables[`ai/${name}`] ?? {});
  const level = (row: TableRow): number => wholeCell(row, 'improvements', 0, IMPROVEMENT_LEVELS - 1);
  const sizes = rowsOf('site-sizes').map(([, row]) => ({
    size: wholeCell(row, 'size', 1, MAX_PLOTS),
    plots: wholeCell(row, 'plots', 1, MAX_PLOTS),
    improvements: level(row),
    weight: cell(row, 'numerator') / wholeCell(row, 'denominator', 1, 1000),
  }));
  if (sizes.length === 0) throw new InputError('ai/site-sizes.csv', 'it needs at least one row');
  // Not spread, which would give each object a layout of its own, and slow every reader.
  return Object.assign(tableValues({ tables }, 'ai/site-worth', NUMBERS), {
    yields: rowsOf('site-yields').map(([name, row]) =>
      Object.assign(countedBy(name, row, palette), {
        food: cell(row, 'food'),
        materials: cell(row, 'materials'),
        improvements: level(row),
      }),
    ),
    bonuses: rowsOf('site-bonuses').map(([name, row]) =>
      Object.assign(countedBy(name, row, palette), { bonus: cell(row, 'bonus') }),
    ),
    sizes: sizes.sort((a, b) => a.size - b.size),
  });
}

const fault = ({ place }: TableRow, reason: string): InputError =>
  new InputError(place.file, reason, place.line);

/** An empty cell is 0. */
const cell = ({ cells }: TableRow, column: string): number =>
  Object.hasOwn(cells, column) ? cells[column] : 0;

function wholeCell(row: TableRow, column: string, least: number, most: number): number {
  const value = cell(row, column);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw fault(row, `"${column}" must be a whole number from ${least} to ${most}`);
}

function countedBy(name: string, row: TableRow, { objects, resources, terrains }: Palette): Counted {
  const exists: Record<Counted['kind'], (id: string) => boolean> = {
    tag: (id) => objects.some(({ tags }) => tags.includes(id)),
    resource: (id) => resources.some((resource) => resource.id === id),
    terrain: (id) => terrains.some((terrain) => terrain.class === id || terrain.tags?.includes(id)),
    shore: (id) => id === 'river' || id === 'coast',
  };
  const [prefix, id] = name.toLowerCase().split(':');
  if (!Object.hasOwn(exists, prefix))
    throw fault(row, `${name} must start with TAG:, RESOURCE:, TERRAIN: or SHORE:`);
  const kind = prefix as Counted['kind'];
  if (!exists[kind](id)) throw fault(row, `${name}: there is no such ${kind}`);
  return { name, kind, id, enough: wholeCell(row, 'enough', 1, 100_000) };
}
