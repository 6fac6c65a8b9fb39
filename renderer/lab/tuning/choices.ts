import { type CellName, labelOf, tunableCells } from '../../../engine/lab/tuning/cells';
import type { Content } from '../../../engine/mod/content';

export interface Choices {
  cells: CellName[];
  ai: string;
  tribes: [string, string];
}

/** Without what the content lacks. A tribe that is gone gives way to one that the other side does not play. */
export function choicesIn(content: Content, { cells, ai, tribes }: Choices): Choices {
  const exists = (cell: CellName): boolean =>
    Object.hasOwn(content.tables, cell.table) &&
    tunableCells(content, cell.table).some((other) => labelOf(other) === labelOf(cell));
  const ids = content.tribes.map(({ id }) => id);
  const first = ids.includes(tribes[0]) ? tribes[0] : (ids.find((id) => id !== tribes[1]) ?? ids[0]);
  const second = ids.includes(tribes[1]) ? tribes[1] : (ids.findLast((id) => id !== first) ?? first);
  return {
    cells: cells.filter(exists),
    ai: content.ais.some(({ id }) => id === ai) ? ai : '',
    tribes: [first, second],
  };
}
