import {
  applyEdits,
  createScanner,
  type Edit,
  findNodeAtLocation,
  getNodeValue,
  type Node,
} from 'jsonc-parser';
import { isJsonObject, type JsonPath } from '../json-file';
import { fieldsOf, formatJson, inlineJson } from './format-json';
import { ENTRY_DEPTH, treeOf } from './outline';

const LONGEST_LINE = 120;

export const sameJson = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

/**
 * Gives a path of valid JSON with comments a new value, or removes it for `undefined`. Only what differs is
 * rewritten. (jsonc-parser's `modify` spreads out each line that it touches, and drops comments beside it.)
 */
export function setJson(text: string, path: JsonPath, value: unknown): string {
  const tree = treeOf(text);
  if (!tree) return setJson(`${text}{}\n`, path, value);
  const node = findNodeAtLocation(tree, path);
  if (node) return value === undefined ? remove(text, node) : change(text, node, path, value);
  if (value === undefined) return text;
  const [outer, key] = [path.slice(0, -1), path[path.length - 1]];
  const holder = findNodeAtLocation(tree, outer);
  if (holder?.children && holder.type !== 'property') return insert(text, holder, path, value);
  return setJson(text, outer, typeof key === 'number' ? [value] : { [key]: value });
}

function change(text: string, node: Node, path: JsonPath, value: unknown): string {
  const old: unknown = getNodeValue(node);
  if (sameJson(old, value)) return text;
  if (Array.isArray(old) && Array.isArray(value)) return changeList(text, node, path, old, value);
  if (!isJsonObject(old) || !isJsonObject(value))
    return write(text, { ...node, content: formatJson(value, indentAt(text, node.offset)) });

  const [before, after] = [Object.keys(old), fieldsOf(value).map(([key]) => key)];
  const renamed = before.findIndex(
    (key, at) => at < after.length && !after.includes(key) && !before.includes(after[at]),
  );
  const name = node.children?.[renamed]?.children?.[0];
  if (name) return setJson(write(text, { ...name, content: JSON.stringify(after[renamed]) }), path, value);
  const keys = [...new Set([...after, ...before])].filter((key) => !sameJson(old[key], value[key]));
  return setEach(
    text,
    node,
    path,
    keys.map((key) => [key, value[key]]),
  );
}

/** Each change outdates the tree, but the first, which is mostly the only one, can do without parsing again. */
function setEach(text: string, holder: Node, path: JsonPath, changes: [string | number, unknown][]): string {
  return changes.reduce((changed, [key, value], at) => {
    const node = at === 0 && value !== undefined && findNodeAtLocation(holder, [key]);
    return node ? change(changed, node, [...path, key], value) : setJson(changed, [...path, key], value);
  }, text);
}

function changeList(text: string, node: Node, path: JsonPath, old: unknown[], items: unknown[]): string {
  const shared = Math.min(old.length, items.length);
  let tail = 0;
  while (tail < shared && sameJson(old.at(-1 - tail), items.at(-1 - tail))) tail++;
  const paired = shared - tail;
  text = setEach(
    text,
    node,
    path,
    [...items.slice(0, paired).entries()].filter(([at, item]) => !sameJson(old[at], item)),
  );
  for (let at = paired; at < old.length - tail; at++) text = setJson(text, [...path, paired], undefined);
  for (let at = paired; at < items.length - tail; at++)
    text = insert(text, findNodeAtLocation(treeOf(text)!, path)!, [...path, at], items[at]);
  return text;
}

/** A list that grows an object at a time would otherwise end up as one endless line. */
function insert(text: string, holder: Node, path: JsonPath, value: unknown): string {
  const grown = insertInPlace(text, holder, path, value);
  const isOneLine = (node: Node): boolean => !/\n|\/\*/.test(text.slice(node.offset, endOf(node)));
  if (!isJsonObject(value) || !isOneLine(holder)) return grown;
  let outer = holder;
  for (let node = holder.parent; node && isOneLine(node); node = node.parent)
    if (node.type !== 'property') outer = node;
  const length = outer.length + grown.length - text.length;
  if (length <= LONGEST_LINE) return grown;
  const whole: unknown = getNodeValue(treeOf(grown.slice(outer.offset, outer.offset + length))!);
  return write(text, { ...outer, content: formatJson(whole, indentAt(text, outer.offset)) });
}

function insertInPlace(text: string, holder: Node, path: JsonPath, value: unknown): string {
  const key = path[path.length - 1];
  const label = typeof key === 'string' ? `${JSON.stringify(key)}: ` : '';
  const spread = ENTRY_DEPTH - path.length;
  const put = (offset: number, content: string): Edit => ({ offset, length: 0, content });
  const children = holder.children ?? [];
  if (children.length === 0) {
    const indent = indentAt(text, holder.offset);
    const whole = formatJson(label ? { [key]: value } : [value], indent, spread + 1);
    const isBlank = text.slice(holder.offset + 1, endOf(holder) - 1).trim() === '';
    return write(
      text,
      isBlank ? { ...holder, content: whole } : put(holder.offset + 1, whole.slice(1, -1).trimEnd()),
    );
  }

  let index = typeof key === 'number' ? Math.min(key, children.length) : children.length;
  const last = children[children.length - 1];
  const isSpread = startsLine(text, last.offset);
  // Among its like, such as objectives, the order shows, and the new one belongs last.
  const isItem = isJsonObject(value) && children.every((child) => child.children?.[1]?.type === 'object');
  // After the last field it would change that one's line too, by a comma.
  if (label && !isItem && isSpread && spread < 0 && index > 1 && commaAfter(text, last) < 0) index--;
  const indent = indentAt(text, last.offset);
  const item = label + (isSpread ? formatJson(value, indent, spread) : inlineJson(value));
  const gap = isSpread ? `\n${indent}` : ' ';
  if (index === 0) return write(text, put(children[0].offset, `${item},${gap}`));
  const previous = children[index - 1];
  const comma = commaAfter(text, previous);
  const after = comma < 0 ? endOf(previous) : comma + 1;
  const remark = isSpread ? (/^[ \t]*\/\/.*/.exec(text.slice(after))?.[0] ?? '') : '';
  const content = comma < 0 ? `,${remark}${gap}${item}` : `${remark}${gap}${item},`;
  return write(text, { offset: after, length: remark.length, content });
}

function remove(text: string, value: Node): string {
  const node = value.parent?.type === 'property' ? value.parent : value;
  const siblings = node.parent?.children ?? [];
  const comma = commaAfter(text, node);
  const previous = siblings[siblings.indexOf(node) - 1] as Node | undefined;
  const cut = (from: number, to: number): Edit => ({ offset: from, length: to - from, content: '' });
  const edits = comma >= 0 ? [cut(comma, comma + 1)] : [];
  if (comma < 0 && previous) edits.push(cut(commaAfter(text, previous), commaAfter(text, previous) + 1));

  const end = comma === endOf(node) ? comma + 1 : endOf(node);
  const rest = /^[ \t]*(\r?\n)?/.exec(text.slice(end))!;
  const before = /[ \t]*$/.exec(text.slice(lineStart(text, node.offset), node.offset))![0];
  if (startsLine(text, node.offset) && rest[1]) {
    edits.push(cut(node.offset - before.length, endOf(node)), cut(end, end + rest[0].length));
  } else if (comma >= 0 && !rest[1])
    edits.push(cut(node.offset, endOf(node)), cut(end, end + rest[0].length));
  else edits.push(cut(node.offset - before.length, endOf(node)));
  return applyEdits(
    text,
    edits.filter(({ length }) => length > 0),
  );
}

function write(text: string, { offset, length, content }: Edit): string {
  const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
  return text.slice(0, offset) + content.replaceAll('\n', lineBreak) + text.slice(offset + length);
}

/** -1 where none follows. */
function commaAfter(text: string, node: Node): number {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : -1;
}

/** From 1, for the line in which `from` lies. */
export function lineAt(text: string, offset: number, from = 0): number {
  let line = 1;
  for (let at = text.indexOf('\n', from); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

const endOf = (node: Node): number => node.offset + node.length;
export const lineStart = (text: string, offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;
const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))![0];
const startsLine = (text: string, offset: number): boolean =>
  text.slice(lineStart(text, offset), offset).trim() === '';
