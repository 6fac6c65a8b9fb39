import { removeTableRow } from '../../engine/mod/tables/table-edit';
import { blockBetween, within, type Position } from './selection';
import {
  applyEdits,
  type CellEdit,
  emptyTable,
  fillBlock,
  pasteBlock,
  Refusal,
  withRow,
} from './sheet-edits';
import type { Sheet } from './sheet';

/** Where a grid's table comes from, and where its edits go. */
export interface GridSource {
  readonly sheet: Sheet;
  /** The open mod's file, or '' while it has none. */
  readonly ownText: string;
  readonly readOnly: boolean;
  /** As one step of the file's history. `blank` is what a new file goes back to on undo. */
  write(text: string, blank: string): void;
  undo(): void;
  redo(): void;
}

/** The selection in a grid, and all that can be done to it. */
export class Grid {
  /** What is being typed into the active cell. */
  typed = $state<string>();
  /** Why the last thing that was tried changed nothing. */
  refusal = $state('');
  #anchor = $state.raw<Position>({ row: 0, column: 1 });
  #reach = $state.raw<Position>({ row: 0, column: 1 });

  constructor(readonly source: GridSource) {}

  get active(): Position {
    return this.#within(this.#anchor);
  }

  /** The selection's other corner. */
  get reach(): Position {
    return this.#within(this.#reach);
  }

  get block(): ReturnType<typeof blockBetween> {
    return blockBetween(this.active, this.reach);
  }

  select(position: Position, extend = false): void {
    this.#reach = this.#within(position);
    if (!extend) this.#anchor = this.#reach;
    this.refusal = '';
  }

  /** Without a text, starts from the cell's. */
  beginTyping(text?: string): void {
    const { row, column } = this.active;
    const cell = this.source.sheet.rows.at(row)?.cells[column];
    if (cell && column > 0 && this.#isWritable()) this.typed = text ?? cell.text;
  }

  /** False if what was typed is refused. It then stays to be mended. */
  endTyping(): boolean {
    const { typed, active } = this;
    const isDone =
      typed === undefined || this.#edit((sheet) => fillBlock(sheet, blockBetween(active, active), typed));
    if (isDone) this.typed = undefined;
    return isDone;
  }

  /** Empties the open mod's cells. With the names selected, that takes out the rows that it has added. */
  clear(block = this.block): void {
    this.#change((text, sheet) => {
      const added = sheet.rows.slice(block.top, block.bottom + 1).filter(({ inherited }) => !inherited);
      const cleared = applyEdits(text, sheet, fillBlock(sheet, block, ''));
      return block.left > 0 ? cleared : added.reduce((rest, { name }) => removeTableRow(rest, name), cleared);
    });
  }

  revertAll(): void {
    const { rows, columns } = this.source.sheet;
    this.clear({ top: 0, left: 0, bottom: rows.length - 1, right: columns.length - 1 });
  }

  paste(text: string): void {
    this.#edit((sheet) => pasteBlock(sheet, this.block, text));
  }

  addRow(name: string): boolean {
    const isAdded = this.#change((text, sheet) => withRow(text, sheet, name));
    if (isAdded) this.select({ row: Infinity, column: 1 });
    return isAdded;
  }

  #edit(editsOf: (sheet: Sheet) => CellEdit[]): boolean {
    return this.#change((text, sheet) => applyEdits(text, sheet, editsOf(sheet)));
  }

  #change(textOf: (text: string, sheet: Sheet) => string): boolean {
    const { ownText, sheet } = this.source;
    if (!this.#isWritable()) return false;
    try {
      const text = textOf(ownText, sheet);
      if (text !== ownText) this.source.write(text, emptyTable(sheet.columns.at(1) ?? 'value'));
      this.refusal = '';
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal = error.message;
      return false;
    }
  }

  #isWritable(): boolean {
    if (this.source.readOnly) this.refusal = 'The open mod is shipped or installed, so it cannot be changed.';
    return !this.source.readOnly;
  }

  #within(position: Position): Position {
    const { rows, columns } = this.source.sheet;
    return within(position, { row: rows.length - 1, column: columns.length - 1 });
  }
}
