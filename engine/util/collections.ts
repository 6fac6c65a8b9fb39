/** Each item under each of its keys, in the order of the items. */
export function indexBy<Key, Item>(
  items: Iterable<Item>,
  keysOf: (item: Item) => Iterable<Key>,
): Map<Key, Item[]> {
  const index = new Map<Key, Item[]>();
  for (const item of items)
    for (const key of keysOf(item)) if (!index.get(key)?.push(item)) index.set(key, [item]);
  return index;
}

/** The items that share a key, in order of first appearance. Node 20 lacks `Map.groupBy`. */
export const grouped = <Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[][] => [
  ...indexBy(items, (item) => [keyOf(item)]).values(),
];

/** All that can be reached from `starts`, themselves included, nearest first. */
export function reach<Item>(starts: Iterable<Item>, next: (item: Item) => Iterable<Item>): Set<Item> {
  const found = new Set(starts);
  for (const item of found) for (const other of next(item)) found.add(other);
  return found;
}

export const sameBytes = (a: Uint8Array | undefined, b: Uint8Array | undefined): boolean =>
  a === b || (!!a && !!b && a.length === b.length && a.every((byte, at) => byte === b[at]));
