import { isJsonObject } from '../json-file';

const WIDTH = 100;

export const fieldsOf = (value: object): [string, unknown][] =>
  Object.entries(value).filter(([, field]) => field !== undefined);

export function inlineJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inlineJson).join(', ')}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  const fields = fieldsOf(value).map(([key, field]) => `${JSON.stringify(key)}: ${inlineJson(field)}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

/** JSON as people write it: on one line where that fits, but spread out for the outer `spread` levels. */
export function formatJson(value: unknown, indent = '', spread = 0): string {
  const inline = inlineJson(value);
  if (typeof value !== 'object' || value === null || inline.length === 2) return inline;
  if (spread <= 0 && indent.length + inline.length <= WIDTH) return inline;
  const inner = indent + (indent.includes('\t') ? '\t' : '  ');
  const lines = Array.isArray(value)
    ? value.map((item) => formatJson(item, inner, spread - 1))
    : fieldsOf(value).map(
        ([key, field]) => `${JSON.stringify(key)}: ${formatJson(field, inner, spread - 1)}`,
      );
  return `${inline[0]}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${inline.at(-1)}`;
}
