import { type Brush, footprint } from './brush';
import { lineBetween } from './geometry';
import type { MapEditor } from './map-editor';

// How many full dabs a node gets, at most, when the brush is dragged over it once.
const DABS_PER_PASS = 2;

/** One drag of a brush. It adds to the editor's open step, which the caller commits or cancels. */
export class Stroke {
  #at: number | undefined;

  constructor(
    private readonly editor: MapEditor,
    private readonly label: string,
    private readonly brush: Brush,
    private readonly radius: number,
    private readonly falloff = 1,
  ) {}

  /** Dabs every node on the way, however far the pointer has jumped. */
  moveTo(node: number): void {
    const from = this.#at;
    this.#at = node;
    if (from === undefined) this.#dab([node], 1);
    else
      this.#dab(lineBetween(this.editor.lattice, from, node), Math.min(1, DABS_PER_PASS / (this.radius + 1)));
  }

  /** Dabs again where the brush rests. */
  hold(flow: number): void {
    if (this.#at !== undefined) this.#dab([this.#at], flow);
  }

  /** The pointer has left the map. Where it comes back, no line is drawn to. */
  lift(): void {
    this.#at = undefined;
  }

  #dab(centres: number[], flow: number): void {
    this.editor.extend(this.label, (draft) => {
      for (const centre of centres)
        this.brush(draft, footprint(draft.lattice, centre, this.radius, this.falloff), flow);
    });
  }
}
