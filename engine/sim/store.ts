/** Records by id. Ids are reused, so nothing may keep the id of a removed record. */
export interface Store<Item> {
  items: (Item | null)[];
  free: number[];
}

export const createStore = <Item>(): Store<Item> => ({ items: [], free: [] });

/** For ids that are known to be alive. */
export const get = <Item>(store: Store<Item>, id: number): Item => store.items[id] as Item;

/** The id that the next added record must carry. */
export const nextId = <Item>({ items, free }: Store<Item>): number =>
  free.length > 0 ? free[free.length - 1] : items.length;

export function add<Item extends { id: number }>(store: Store<Item>, item: Item): Item {
  store.free.pop();
  store.items[item.id] = item;
  return item;
}

export function remove<Item>(store: Store<Item>, id: number): void {
  store.items[id] = null;
  store.free.push(id);
}

export const all = <Item>(store: Store<Item>): Item[] => store.items.filter((item) => item !== null);

export function removeAt(list: number[], index: number): void {
  for (let at = index + 1; at < list.length; at++) list[at - 1] = list[at];
  list.pop();
}

/** Takes a value out of a list, keeping the order of the rest. */
export function drop(list: number[], value: number): void {
  const index = list.indexOf(value);
  if (index >= 0) removeAt(list, index);
}
