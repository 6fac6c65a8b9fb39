import { tablesFor } from '../../mod/tables/ai-tables';
import type { Content, Table } from '../../mod/content';
import { clamp } from '../../util/numbers';
import { isCharacterTable, scriptFolderOf } from '../tournament/ai-files';

/** The AI that plays with a candidate's cells, against the AI as it is. */
export const CANDIDATE = 'lab-candidate';
/** Below this part of its range a cell is searched in even steps, and above it in even ratios. */
const EVEN_PART = 1 / 100;

export interface CellName {
  /** The path without its ending, such as `ai/expand`. */
  table: string;
  row: string;
  column: string;
}

export interface CellValue extends CellName {
  value: number;
}

export interface TunableCell extends CellValue {
  description: string;
  min: number;
  max: number;
  isWhole: boolean;
}

/** Of a row with a `value`, the cell that `hard` plays. Of any other row, every cell. */
export function tunableCells(content: Pick<Content, 'ais' | 'tables'>, table: string): TunableCell[] {
  const ai = content.ais.find((any) => isCharacterTable(any, table));
  // A character's rows take their ranges from the rows that they override.
  const whole = ai
    ? tablesFor(content, ai)[scriptFolderOf(ai) + table.slice(ai.tables!.replace(/\/$/, '').length + 1)]
    : content.tables[table];
  return Object.keys(content.tables[table]).flatMap((row) => {
    const { description, cells } = whole[row];
    const numbers = Object.keys(cells).filter((column) => column !== 'min' && column !== 'max');
    const columns = 'value' in cells ? ['hard' in cells ? 'hard' : 'value'] : numbers;
    return columns.flatMap((column) => {
      const value = cells[column];
      const reach = 4 * Math.max(Math.abs(value), 0.5);
      const { min = value < 0 ? -reach : 0, max = Math.max(reach, min) } = cells as Partial<typeof cells>;
      const siblings =
        'value' in cells ? Object.values(cells) : Object.values(whole).map((any) => any.cells[column] ?? 0);
      const isWhole = siblings.every(Number.isInteger);
      return min < max ? [{ table, row, column, value, description, min, max, isWhole }] : [];
    });
  });
}

export const labelOf = ({ row, column }: CellName): string => (column === 'value' ? row : `${row}.${column}`);

const stretch = ({ min, max }: TunableCell, value: number): number =>
  Math.asinh(value / ((max - min) * EVEN_PART));

/** From 0 at the cell's minimum to 1 at its maximum. Ranges are wide, so ratios count more than differences. */
export function placeOf(cell: TunableCell): number {
  const [low, high] = [stretch(cell, cell.min), stretch(cell, cell.max)];
  return (stretch(cell, cell.value) - low) / (high - low);
}

/** Rounded as a person would write it. */
export function valueAtPlace(cell: TunableCell, place: number): number {
  const { min, max, isWhole } = cell;
  if (place === placeOf(cell)) return cell.value;
  const [low, high] = [stretch(cell, min), stretch(cell, max)];
  const exact = Math.sinh(low + place * (high - low)) * (max - min) * EVEN_PART;
  return clamp(isWhole ? Math.round(exact) : Number(exact.toPrecision(3)), min, max);
}

/** Other values for some cells. With `ai`, only a copy of that AI, CANDIDATE, gets them. */
export interface Variant {
  values: CellValue[];
  ai?: string;
}

/** Shares all else with `content`, so that its scripts need not be compiled again. */
export function withVariant(content: Content, { values, ai: id }: Variant): Content {
  const tables = { ...content.tables };
  for (const { table, row, column, value } of values) {
    const old = tables[table][row];
    tables[table] = { ...tables[table], [row]: { ...old, cells: { ...old.cells, [column]: value } } };
  }
  const ai = content.ais.find((entry) => entry.id === id);
  if (!ai) return { ...content, tables };
  const copies = Object.entries(tablesFor({ tables }, ai)).map(([path, table]): [string, Table] => [
    `${CANDIDATE}/${path}`,
    table,
  ]);
  return {
    ...content,
    tables: { ...content.tables, ...Object.fromEntries(copies) },
    ais: [...content.ais, { ...ai, id: CANDIDATE, tables: undefined, tablesRoot: CANDIDATE }],
  };
}
