import { createScanner, findNodeAtLocation, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { InputError } from '../map/input-error';
import { isJsonObject, type JsonPath } from './json-file';

const WIDTH = 110;
const STEP = '  ';

function oneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(oneLine).join(', ')}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  const fields = fieldsOf(value).map(([key, inner]) => key + oneLine(inner));
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

/** Each part, with what is written before it. */
function fieldsOf(value: object): [string, unknown][] {
  return Object.entries(value)
    .filter(([, inner]) => inner !== undefined)
    .map(([key, inner]) => [Array.isArray(value) ? '' : `${JSON.stringify(key)}: `, inner]);
}

/** As the shipped files are written: on one line where that fits. `lead` is the key that stands before it. */
export function printJson(value: unknown, indent = '', lead = ''): string {
  const line = oneLine(value);
  if (typeof value !== 'object' || value === null || (indent + lead + line).length < WIDTH) return line;
  const inner = indent + STEP;
  const rows = fieldsOf(value).map(([key, part]) => inner + key + printJson(part, inner, key));
  return `${line[0]}\n${rows.join(',\n')}\n${indent}${line.slice(-1)}`;
}

/**
 * Sets one value of JSON with comments, and leaves every other character as it is. Missing parents are made,
 * an index past the end or of -1 appends, and `undefined` removes.
 */
export function editJson(file: string, text: string, path: JsonPath, value: unknown): string {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  if (text.trim() === '') return editJson(file, `{}${eol}`, path, value);
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (!tree || errors.length > 0) {
    const line = text.slice(0, errors.at(0)?.offset).split('\n').length;
    throw new InputError(file, 'is not valid JSON; mend it as text first', line);
  }
  const source = new Source(text, eol);
  const node = path.length > 0 ? findNodeAtLocation(tree, path) : tree;
  if (value === undefined) return node?.parent ? source.without(node) : text;
  if (node) return source.withReplaced(node, value);

  const [parentPath, key] = [path.slice(0, -1), path[path.length - 1]];
  const parent = parentPath.length > 0 ? findNodeAtLocation(tree, parentPath) : tree;
  const isItem = typeof key === 'number';
  if (parent?.type === (isItem ? 'array' : 'object'))
    return source.withAdded(parent, isItem ? '' : `${JSON.stringify(key)}: `, value);
  return editJson(file, text, parentPath, isItem ? [value] : { [key]: value });
}

const endOf = ({ offset, length }: Node): number => offset + length;

class Source {
  constructor(
    private readonly text: string,
    private readonly eol: string,
  ) {}

  withReplaced(node: Node, value: unknown): string {
    const indent = this.#indentAt(node.offset);
    const lead = this.text.slice(this.#lineStart(node.offset) + indent.length, node.offset);
    return this.#splice([node.offset, endOf(node), printJson(value, indent, lead)]);
  }

  withAdded(parent: Node, key: string, value: unknown): string {
    const last = parent.children?.at(-1);
    const close = endOf(parent) - 1;
    if (!last) {
      const outer = this.#indentAt(parent.offset);
      const inner = outer + STEP;
      const inside = this.text.slice(parent.offset + 1, close).trimEnd();
      const isSmall = inside === '' && parent.parent && typeof value !== 'object';
      const gap = key && ' ';
      const added = isSmall
        ? gap + key + oneLine(value) + gap
        : `\n${inner}${key}${printJson(value, inner, key)}\n${outer}`;
      return this.#splice([parent.offset + 1 + inside.length, close, added]);
    }
    const end = endOf(last);
    if (!this.#startsLine(last.offset)) return this.#splice([end, end, `, ${key}${oneLine(value)}`]);
    const indent = this.#indentAt(last.offset);
    const row = `\n${indent}${key}${printJson(value, indent, key)}`;
    // Below any comment that follows the last one.
    const at = this.text.slice(0, close).trimEnd().length;
    return this.#commaAfter(last) === undefined
      ? this.#splice([end, end, ','], [at, at, row])
      : this.#splice([at, at, `${row},`]);
  }

  without(value: Node): string {
    const node = value.parent?.type === 'property' ? value.parent : value;
    const siblings = node.parent?.children ?? [];
    const comma = this.#commaAfter(node);
    const end = comma === undefined ? endOf(node) : comma + 1;
    const previous = siblings[siblings.indexOf(node) - 1] as Node | undefined;
    const spare = comma === undefined && previous ? this.#commaAfter(previous) : undefined;
    const cuts: Splice[] = spare === undefined ? [] : [[spare, spare + 1, '']];
    const [rest, lineEnd] = /^[ \t]*(\r?\n)?/.exec(this.text.slice(end)) as RegExpExecArray;
    if (lineEnd && this.#startsLine(node.offset))
      cuts.push([this.#lineStart(node.offset), end + rest.length, '']);
    else if (comma !== undefined && !lineEnd) cuts.push([node.offset, end + rest.length, '']);
    else cuts.push([this.text.slice(0, node.offset).replace(/[ \t]+$/, '').length, end, '']);
    return this.#splice(...cuts);
  }

  #commaAfter(node: Node): number | undefined {
    const scanner = createScanner(this.text, true);
    scanner.setPosition(endOf(node));
    scanner.scan();
    return this.text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
  }

  #lineStart(offset: number): number {
    return this.text.slice(0, offset).lastIndexOf('\n') + 1;
  }

  #indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.#lineStart(offset), offset))?.[0] ?? '';
  }

  #startsLine(offset: number): boolean {
    return this.text.slice(this.#lineStart(offset), offset).trim() === '';
  }

  /** In the order of the text. */
  #splice(...splices: Splice[]): string {
    return splices.reduceRight(
      (text, [from, to, added]) => text.slice(0, from) + added.replaceAll('\n', this.eol) + text.slice(to),
      this.text,
    );
  }
}

type Splice = [from: number, to: number, added: string];
