import type { Content } from '../../engine/mod/content';
import { sameBytes } from '../../engine/util/collections';

export function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (a instanceof Uint8Array && b instanceof Uint8Array) return sameBytes(a, b);
  const [keys, others] = [Object.keys(a), Object.keys(b)];
  return (
    keys.length === others.length &&
    keys.every((key, at) => key === others[at] && isSame(Reflect.get(a, key), Reflect.get(b, key)))
  );
}

/** New content, whose unchanged sections are the old ones, so that what is derived from those is not made again. */
export function keepUnchanged(old: Content | undefined, content: Content): Content {
  const kept = Object.entries(old ?? {}).filter(([name, section]) =>
    isSame(section, Reflect.get(content, name)),
  );
  return { ...content, ...Object.fromEntries(kept) };
}
