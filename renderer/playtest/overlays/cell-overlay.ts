import type { OverlayCell, Viewport } from '../../viewport/viewport-types';

export type Cells = Map<number, OverlayCell>;

const FIELDS = ['color', 'opacity', 'glyph', 'amount'] as const;

/** Shows cells by node, and tells the view only of those that changed. */
export class CellOverlay {
  #cells: Cells = new Map();

  constructor(private readonly viewport: Viewport) {
    viewport.setOverlay((node) => this.#cells.get(node));
  }

  show(next: Cells): void {
    const old = this.#cells;
    const changed = [...new Set([...old.keys(), ...next.keys()])].filter((node) =>
      FIELDS.some((field) => old.get(node)?.[field] !== next.get(node)?.[field]),
    );
    this.#cells = next;
    if (changed.length > 0) this.viewport.overlayChanged(changed);
  }
}
