// A table as the grid shows it: the open mod's cells over those of its dependencies, faults included.
import { readCsv } from '../../engine/mod/tables/csv-rows';
import { KEY_COLUMN, readNumber, TEXT_COLUMN } from '../../engine/mod/tables/table-file';
import { rangeBreach } from '../../engine/mod/tables/tables';

export interface Cell {
  text: string;
  value?: number;
  /** What the dependencies say, where the open mod says something else. */
  base?: string;
  /** Why the game would refuse it. */
  fault?: string;
  /** From 0 for a low number to 1 for a high one. */
  heat?: number;
}

export interface Row {
  /** In upper case. */
  name: string;
  /** By column. The first holds the name. */
  cells: Cell[];
  /** What the dependencies say, by column. Undefined for a row that the open mod adds. */
  inherited?: Map<string, string>;
  description: string;
  min?: number;
  max?: number;
}

export interface Sheet {
  columns: string[];
  rows: Row[];
  /** The files' comments. */
  notes: string[];
  /** Whether the open mod's file lies over others. */
  overrides: boolean;
}

export interface Layer {
  file: string;
  text: string;
}

type Texts = Map<string, Map<string, string>>;

export const isLimit = (column: string): boolean => column === 'min' || column === 'max';
export const holdsNumbers = (column: string): boolean => column !== KEY_COLUMN && column !== TEXT_COLUMN;

function numberIn(text = ''): number | undefined {
  const read = readNumber(text);
  return typeof read === 'number' ? read : undefined;
}

/** Throws an InputError if one of the texts is no table. */
export function sheetOf(bases: Layer[], own: Layer | undefined): Sheet {
  const named = new Set([KEY_COLUMN]);
  const inherited = merge(bases, named);
  const changed = merge(own?.text.trim() ? [own] : [], named);
  const columns = [...named].sort((a, b) => Number(a === TEXT_COLUMN) - Number(b === TEXT_COLUMN));
  const overrides = bases.length > 0;
  const rows = [...new Set([...inherited.keys(), ...changed.keys()])].map((name): Row => {
    const before = inherited.get(name);
    const texts = new Map([...(before ?? []), ...(changed.get(name) ?? [])]);
    const range = { min: numberIn(texts.get('min')), max: numberIn(texts.get('max')) };
    const cells = columns.map((column) => {
      if (column === KEY_COLUMN) return { text: name };
      const [text, base] = [texts.get(column) ?? '', before?.get(column) ?? ''];
      const cell = holdsNumbers(column) ? numberCell(text, column, range, numberIn(base)) : { text };
      const isSame = text === base || (cell.value !== undefined && cell.value === numberIn(base));
      return overrides && !isSame ? { ...cell, base } : cell;
    });
    return { name, cells, inherited: before, description: texts.get(TEXT_COLUMN) ?? '', ...range };
  });
  addHeat(columns, rows);
  const notes = [...bases, ...(own ? [own] : [])].flatMap(({ text }) =>
    Array.from(text.matchAll(/^#+ *(.*)/gm), ([, note]) => note.replace(/[,;\t]+$/, '')),
  );
  return { columns, rows, notes: [...new Set(notes)], overrides };
}

function merge(layers: Layer[], named: Set<string>): Texts {
  const merged: Texts = new Map();
  for (const { file, text } of layers) {
    const { columns, rows } = readCsv(file, new TextEncoder().encode(text), KEY_COLUMN);
    for (const column of columns) if (column !== '') named.add(column);
    for (const { values } of rows) {
      const name = values[0].toUpperCase();
      const cells = merged.get(name) ?? new Map<string, string>();
      values.forEach((value, at) => at > 0 && value !== '' && cells.set(columns[at], value));
      if (name !== '') merged.set(name, cells);
    }
  }
  return merged;
}

function numberCell(text: string, column: string, range: Pick<Row, 'min' | 'max'>, base = NaN): Cell {
  if (text === '') return { text };
  const value = readNumber(text);
  if (typeof value === 'string') return { text, fault: value };
  const widens = (column === 'min' && value < base) || (column === 'max' && value > base);
  if (widens) return { text, value, fault: 'an override cannot widen the range' };
  const breach = isLimit(column) ? undefined : rangeBreach(value, range);
  return { text, value, fault: breach && `${text} is ${breach}` };
}

/** A number is measured against its row's range, or else against its column. Weights from 0 to 1 stand for themselves. */
function addHeat(columns: string[], rows: Row[]): void {
  for (const [at, column] of columns.entries()) {
    if (isLimit(column)) continue;
    const values = rows.flatMap(({ cells }) => cells[at].value ?? []);
    const lowest = values.reduce((a, b) => Math.min(a, b), 0);
    const highest = values.reduce((a, b) => Math.max(a, b), 1);
    for (const { cells, min, max } of rows) {
      const { value } = cells[at];
      if (value === undefined) continue;
      // Ranges are wide, and most values lie near their lower end.
      const share =
        min !== undefined && max !== undefined
          ? Math.log1p(Math.max(0, value - min)) / Math.log1p(max - min)
          : (value - lowest) / (highest - lowest);
      cells[at].heat = Math.min(1, share || 0);
    }
  }
}
