import type { Ware } from '../../sim/state';

const tags = new WeakMap<Ware, number>();
let given = 0;

/** What a watcher calls a ware. Unlike its id, a tag never passes on to another. */
export function tagOf(ware: Ware): number {
  if (!tags.has(ware)) tags.set(ware, given++);
  return tags.get(ware) as number;
}
