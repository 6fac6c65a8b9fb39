const PAGE_BITS = 8;
const PAGE_MASK = (1 << PAGE_BITS) - 1;
/** No layer holds this. */
const UNSET = -0x8000;

/** What the cells of a layer held before their first change. Pages keep both a dab and a whole fill cheap. */
export class FirstValues {
  /** In the order of their first change. */
  readonly indices: number[] = [];
  readonly #pages = new Map<number, Int16Array>();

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
    this.indices.push(index);
  }
}
