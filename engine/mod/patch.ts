// What has changed in plain data, for a receiver that has the old. A large mod's content takes it frames to read anew.
import { sameBytes } from '../util/collections';
import { isJsonObject } from './json-file';

export type Patch =
  | { value: unknown }
  /** `order` has the old index of each item of a list, or -1. Without it, all stay where they are. */
  | { parts: [key: string, patch: Patch][]; order?: number[] };

const idOf = (item: unknown, at: number): unknown => (isJsonObject(item) ? item.id : undefined) ?? at;

/** Undefined if the two are equal. */
export function patchOf(old: unknown, value: unknown): Patch | undefined {
  if (Object.is(old, value)) return undefined;
  if (old instanceof Uint8Array || value instanceof Uint8Array)
    return old instanceof Uint8Array && value instanceof Uint8Array && sameBytes(old, value)
      ? undefined
      : { value };
  if (Array.isArray(old) && Array.isArray(value)) {
    const places = new Map(old.map((item, at) => [idOf(item, at), at]));
    const order = value.map((item, at) => places.get(idOf(item, at)) ?? -1);
    const parts = partsOf(reordered(old, order), value);
    if (order.length !== old.length || order.some((from, at) => from !== at)) return { parts, order };
    return parts.length > 0 ? { parts } : undefined;
  }
  if (
    !isJsonObject(old) ||
    !isJsonObject(value) ||
    JSON.stringify(Object.keys(old)) !== JSON.stringify(Object.keys(value))
  )
    return { value };
  const parts = partsOf(old, value);
  return parts.length > 0 ? { parts } : undefined;
}

const reordered = (list: unknown[], order: number[]): unknown[] => order.map((from) => list[from]);

const partsOf = (old: object, value: object): [string, Patch][] =>
  Object.entries(value).flatMap(([key, part]): [string, Patch][] => {
    const patch = patchOf(Reflect.get(old, key), part);
    return patch ? [[key, patch]] : [];
  });

/** Leaves `old` as it is, and shares with it all that has not changed. */
export function patched<Value>(old: Value, patch: Patch | undefined): Value {
  if (!patch) return old;
  if ('value' in patch) return patch.value as Value;
  const copy = Array.isArray(old) ? reordered(old, patch.order ?? [...old.keys()]) : { ...(old as object) };
  for (const [key, part] of patch.parts) Reflect.set(copy, key, patched(Reflect.get(copy, key), part));
  return copy as Value;
}
