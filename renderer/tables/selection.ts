import { clamp } from '../../engine/util/numbers';

export interface Position {
  row: number;
  column: number;
}

/** Both ends count. */
export interface Block {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

const PAGE = 12;

export const blockBetween = (one: Position, other: Position): Block => ({
  top: Math.min(one.row, other.row),
  left: Math.min(one.column, other.column),
  bottom: Math.max(one.row, other.row),
  right: Math.max(one.column, other.column),
});

export const isInBlock = ({ top, left, bottom, right }: Block, row: number, column: number): boolean =>
  row >= top && row <= bottom && column >= left && column <= right;

export const within = ({ row, column }: Position, last: Position): Position => ({
  row: clamp(row, 0, last.row),
  column: clamp(column, 0, last.column),
});

/** Where a key leads, as in a spreadsheet. `far` is Ctrl or Cmd. Undefined if it is no such key. */
export function moved({ row, column }: Position, key: string, far: boolean): Position | undefined {
  const step = far ? Infinity : 1;
  const targets: Partial<Record<string, Position>> = {
    ArrowUp: { row: row - step, column },
    ArrowDown: { row: row + step, column },
    ArrowLeft: { row, column: column - step },
    ArrowRight: { row, column: column + step },
    PageUp: { row: row - PAGE, column },
    PageDown: { row: row + PAGE, column },
    Home: { row: far ? 0 : row, column: 0 },
    End: { row: far ? Infinity : row, column: Infinity },
  };
  return targets[key];
}
