import { inSlices, type Work } from '../work';
import type { Layer, LayerPatch } from './edit';

const PAGE_BITS = 8;
const PAGE_MASK = (1 << PAGE_BITS) - 1;
/** No layer holds this. */
const UNSET = -0x8000;

/** What the cells of a layer held before their first change. Pages keep both a dab and a whole fill cheap. */
export class FirstValues {
  readonly #pages = new Map<number, Int16Array>();
  #count = 0;

  get(index: number): number | undefined {
    const value = this.#pages.get(index >> PAGE_BITS)?.[index & PAGE_MASK];
    return value === UNSET ? undefined : value;
  }

  /** Does nothing if the cell has a value already. */
  keep(index: number, value: number): void {
    let page = this.#pages.get(index >> PAGE_BITS);
    if (!page) this.#pages.set(index >> PAGE_BITS, (page = new Int16Array(PAGE_MASK + 1).fill(UNSET)));
    if (page[index & PAGE_MASK] !== UNSET) return;
    page[index & PAGE_MASK] = value;
    this.#count++;
  }

  /** The cells that now hold something else. */
  *patchTo(layer: Layer, cells: ArrayLike<number>): Work<LayerPatch> {
    const indices = new Int32Array(this.#count);
    const [before, after] = [new Int16Array(this.#count), new Int16Array(this.#count)];
    const pages = [...this.#pages];
    let found = 0;
    yield* inSlices(pages.length, 64, (at) => {
      const [number, page] = pages[at];
      for (let place = 0, index = number << PAGE_BITS; place <= PAGE_MASK; place++, index++) {
        if (page[place] === UNSET || page[place] === cells[index]) continue;
        indices[found] = index;
        before[found] = page[place];
        after[found++] = cells[index];
      }
    });
    return {
      layer,
      indices: indices.subarray(0, found),
      before: before.subarray(0, found),
      after: after.subarray(0, found),
    };
  }
}
