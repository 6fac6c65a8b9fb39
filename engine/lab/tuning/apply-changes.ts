import { setTableCell } from '../../mod/tables/table-edit';
import type { CellChange } from './tune';

/** Of a mod with these files: the one that holds or overrides a table, or the one to make for it. */
export const fileOfTable = (paths: string[], table: string): string =>
  paths.find((path) => path.toLowerCase() === `${table}.csv`) ?? `${table}.csv`;

/** `changes` are of one table. An empty text becomes an override of just those cells. */
export const applyChanges = (text: string, changes: CellChange[]): string =>
  changes.reduce((changed, { row, column, to }) => setTableCell(changed, row, column, to), text);
