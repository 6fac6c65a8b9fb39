import { type Component, createContext } from 'svelte';
import { isJsonObject, type JsonPath } from '../../../engine/mod/json-file';
import { branchOf, type Shape } from '../../../engine/mod/schema/shape';
import { capitalized } from '../../../engine/util/words';

/** Something that a picker offers. */
export interface Option {
  id: string;
  name: string;
  /** The address of a picture. It is asked for only once the option is in view. */
  icon?: () => string | undefined;
  /** A swatch, in place of a picture. */
  color?: string;
}

export interface ValueProps {
  shape: Shape;
  value: unknown;
  path: JsonPath;
  /** The control's accessible name. */
  label: string;
  /** It may be left out. */
  optional?: boolean;
}

/** What the owner of a form adds to the schema. */
export interface FormSupport {
  /** What a text field can name. Without an answer it is free text. */
  options?: (shape: Shape, path: JsonPath) => Option[] | undefined;
  /** A last row of the field's picker, which makes something new and gives its id. */
  creator?: (shape: Shape) => { label: string; create: () => Promise<string | undefined> } | undefined;
  /** Controls that replace the usual one: by a field's name, or by `name[]` for the items of a list. */
  editors?: Record<string, Component<ValueProps>>;
  /** New items of lists, by the list's name. */
  newItems?: Record<string, () => unknown>;
}

export interface Form {
  readonly support: FormSupport;
  /** `undefined` removes the value. */
  set: (path: JsonPath, value: unknown) => void;
  flawAt: (path: JsonPath) => string | undefined;
}

/** More chips than this are set in columns. */
export const MOST_IN_A_ROW = 6;

export const [getForm, setForm] = createContext<Form>();

export function withValue(holder: unknown, [key, ...rest]: JsonPath, value: unknown): unknown {
  if (key === undefined) return value;
  if (typeof key === 'number') {
    const items: unknown[] = Array.isArray(holder) ? holder : [];
    const item = withValue(items[key], rest, value);
    return item === undefined ? items.toSpliced(key, 1) : items.toSpliced(key, 1, item);
  }
  const fields = { ...(isJsonObject(holder) ? holder : {}) };
  fields[key] = withValue(fields[key], rest, value);
  if (fields[key] === undefined) delete fields[key];
  return fields;
}

/** "targetStock" gives "Target stock". */
export function inWords(key: string): string {
  const words = key
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replaceAll('_', ' ')
    .replace('color', 'colour')
    .replace(/\bai\b/, 'AI');
  return capitalized(words);
}

/** The field that tells a union's branch from the others: one with a fixed value, or else the first. */
export function tagOf({ properties = {} }: Shape): string | undefined {
  const keys = Object.keys(properties);
  return keys.find((key) => properties[key].const !== undefined) ?? keys[0];
}

export function branchName(branch: Shape): string {
  const tag = tagOf(branch);
  const fixed = tag ? branch.properties?.[tag].const : branch.const;
  const kind = branch.prefixItems
    ? 'several'
    : branch.enum
      ? 'choice'
      : branch.type === 'null'
        ? 'nothing'
        : String(branch.type);
  return branch.title ?? inWords(typeof fixed === 'string' ? fixed : (tag ?? kind));
}

/** A union's value as another of its branches. It keeps what both have, and an "any of" or a "not" takes it in. */
export function asBranch(
  union: Shape,
  branch: Shape,
  old: unknown,
  support: FormSupport,
  path: JsonPath,
): unknown {
  const fresh = initialValue(branch, support, path);
  if (!isJsonObject(fresh) || !isJsonObject(old)) return fresh;
  const had = branchOf(union, old).properties ?? {};
  const kept = Object.entries(branch.properties ?? {}).flatMap(([key, field]): [string, unknown][] => {
    if (field.anyOf === union.anyOf) return [[key, old]];
    if (field.items && field.items.anyOf === union.anyOf)
      return [[key, Object.values(old).find(Array.isArray) ?? [old]]];
    const isShared =
      key in old &&
      field.const === undefined &&
      !field.enum &&
      had[key]?.type === field.type &&
      had[key]?.refers === field.refers;
    return isShared ? [[key, old[key]]] : [];
  });
  return { ...fresh, ...Object.fromEntries(kept) };
}

/** A value to start with, valid wherever the schema and the options allow. */
export function initialValue(shape: Shape, support: FormSupport, path: JsonPath = []): unknown {
  const inner = (part: Shape, key: string | number): unknown => initialValue(part, support, [...path, key]);
  if (shape.default !== undefined) return shape.default;
  if (shape.const !== undefined) return shape.const;
  if (shape.examples) return shape.examples[0];
  if (shape.enum) return shape.enum[0];
  if (shape.widget === 'color' || shape.widget === 'paint') return '#b98d5f';
  if (shape.anyOf) return initialValue(shape.anyOf[0], support, path);
  switch (shape.type) {
    case 'integer':
    case 'number':
      return Math.min(Math.max(shape.minimum ?? 1, shape.unit === 's' ? 10 : 1), shape.maximum ?? Infinity);
    case 'string':
      return support.options?.(shape, path)?.at(0)?.id ?? '';
    case 'boolean':
      return false;
    case 'array':
      return (
        shape.prefixItems?.map(inner) ??
        Array.from({ length: shape.minItems ?? 0 }, (_, at) => inner(shape.items || {}, at))
      );
    case 'object':
      return Object.fromEntries(
        (shape.required ?? []).map((key) => [key, inner(shape.properties?.[key] ?? {}, key)]),
      );
    default:
      return null;
  }
}
