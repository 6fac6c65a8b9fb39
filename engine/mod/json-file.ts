import {
  createScanner,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import type { z } from 'zod';
import { InputError } from '../map/input-error';
import type { Place } from './content';
import { ModFault, type Report, throwFault } from './faults';
import { fitSchema } from './schema-flaws';
import { lineNotUtf8, NOT_UTF8 } from './utf8';

export type JsonObject = Record<string, unknown>;
export type JsonPath = (string | number)[];

const MAX_NESTING = 64;
const SYNTAX_ADVICE = 'Look for a missing comma, quote or bracket here, or at the end of the line above.';

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Anything else counts as an empty object. */
export const objectOf = (value: unknown): JsonObject => (isJsonObject(value) ? value : {});

export const valueAt = (root: unknown, path: JsonPath): unknown =>
  path.reduce((value, key) => (value as Partial<Record<string | number, unknown>> | null)?.[key], root);

/** JSON with comments, which can tell the line of any value. */
export class JsonFile {
  readonly value: JsonObject;
  readonly #tree: Node;
  readonly #lineStarts: number[];
  /** Each object's values by key, so that a look-up does not walk through a long section. */
  readonly #fields = new Map<Node, Map<unknown, Node>>();

  constructor(
    readonly name: string,
    bytes: Uint8Array,
  ) {
    const text = new TextDecoder().decode(bytes);
    this.#lineStarts = [
      0,
      ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length),
    ];
    const strayLine = lineNotUtf8(bytes, text);
    if (strayLine !== undefined) throw new InputError(name, NOT_UTF8, strayLine);
    this.#refuseDeepNesting(text);
    const errors: ParseError[] = [];
    const tree = parseTree(text, errors, { allowTrailingComma: true });
    if (errors.length > 0) {
      const cause = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
      const place = { file: name, line: this.#lineAt(errors[0].offset) };
      throw new ModFault(place, `not valid JSON: ${cause.toLowerCase()}`, { suggestion: SYNTAX_ADVICE });
    }
    if (tree?.type !== 'object') throw new InputError(name, 'expected a JSON object, in { }', 1);
    this.#tree = tree;
    this.#indexFields(tree);
    this.value = getNodeValue(tree) as JsonObject;
  }

  /** How many steps of a path exist. */
  depthOf(path: JsonPath): number {
    return this.#follow(path).depth;
  }

  /** The place of a value, or of its nearest parent that exists. */
  place(path: JsonPath): Place {
    return { file: this.name, line: this.#lineAt(this.#follow(path).node.offset) };
  }

  /** The first line with a key or text that is the word, or a choice as in "a|b", within the value that opens on a line. */
  lineOfWord(word: string, opening?: number): number | undefined {
    const start = opening === undefined ? 0 : this.#lineStarts[opening - 1];
    const end = opening === undefined ? Infinity : (this.#lineStarts.at(opening) ?? Infinity);
    const find = (node: Node, isWithin: boolean): Node | undefined => {
      if (!isWithin && (node.offset >= end || node.offset + node.length < start)) return undefined;
      const counts = isWithin || node.offset >= start;
      if (node.type === 'string')
        return counts && (node.value as string).split('|').some((part) => part.trim() === word)
          ? node
          : undefined;
      for (const child of node.children ?? []) {
        const found = find(child, counts);
        if (found) return found;
      }
      return undefined;
    };
    const node = find(this.#tree, false);
    return node && this.#lineAt(node.offset);
  }

  error(path: JsonPath, reason: string, suggestion?: string): InputError {
    return new ModFault(this.place(path), reason, { suggestion });
  }

  /** Comes before `check`, whose complaints about a newer format would only confuse. */
  refuseNewerFormat(kind: string, known: number): void {
    const { format } = this.value;
    if (typeof format === 'number' && format > known)
      throw this.error(
        ['format'],
        `${kind} format ${format} needs a newer Waystead; this one reads ${known}`,
      );
  }

  /** Reports every flaw but the last, which it throws. */
  check<Schema extends z.ZodType>(schema: Schema, report: Report = throwFault): z.output<Schema> {
    const fit = fitSchema(schema, this.value);
    if (!fit.flaws) return fit.data;
    const faults = fit.flaws.map(({ path, message, suggestion }) =>
      this.error(path, `${path.join('.')}: ${message}`, suggestion),
    );
    for (const fault of faults.slice(0, -1)) report(fault);
    throw faults[faults.length - 1];
  }

  #follow(path: JsonPath): { node: Node; depth: number } {
    let node = this.#tree;
    for (const [depth, step] of path.entries()) {
      const next = node.type === 'array' ? node.children?.[Number(step)] : this.#fields.get(node)?.get(step);
      if (!next) return { node, depth };
      node = next;
    }
    return { node, depth: path.length };
  }

  #lineAt(offset: number): number {
    let [low, high] = [0, this.#lineStarts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#lineStarts[middle] <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  // The parser recurses, so this has to come first.
  #refuseDeepNesting(text: string): void {
    const scanner = createScanner(text, true);
    for (let depth = 0; scanner.getPosition() < text.length;) {
      scanner.scan();
      const first = text[scanner.getTokenOffset()];
      if (first === '{' || first === '[') depth++;
      else if (first === '}' || first === ']') depth--;
      if (depth > MAX_NESTING) {
        const line = this.#lineAt(scanner.getTokenOffset());
        throw new InputError(this.name, `nested more than ${MAX_NESTING} levels deep`, line);
      }
    }
  }

  #indexFields(node: Node): void {
    if (node.type === 'object') {
      const fields = new Map<unknown, Node>();
      for (const [key, value] of (node.children ?? []).map(({ children = [] }) => children)) {
        if (fields.has(key.value)) {
          const place = { file: this.name, line: this.#lineAt(key.offset) };
          const suggestion = 'Merge the two, or rename one.';
          throw new ModFault(place, `the key "${String(key.value)}" appears twice`, { suggestion });
        }
        fields.set(key.value, value);
      }
      this.#fields.set(node, fields);
    }
    for (const child of node.children ?? []) this.#indexFields(child);
  }
}
