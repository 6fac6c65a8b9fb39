import {
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import type { z } from 'zod';
import { InputError } from '../map/input-error';
import type { Place } from './content';

export type JsonObject = Record<string, unknown>;
export type JsonPath = (string | number)[];

const MAX_NESTING = 64;

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** JSON with comments, which can tell the line of any value. */
export class JsonFile {
  readonly value: JsonObject;
  readonly #tree: Node;
  readonly #lineStarts: number[];

  constructor(
    readonly name: string,
    bytes: Uint8Array,
  ) {
    const text = new TextDecoder().decode(bytes);
    this.#lineStarts = [
      0,
      ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length),
    ];
    this.#refuseDeepNesting(text);
    const errors: ParseError[] = [];
    const tree = parseTree(text, errors, { allowTrailingComma: true });
    if (errors.length > 0) {
      const cause = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
      throw new InputError(name, `not valid JSON: ${cause.toLowerCase()}`, this.#lineAt(errors[0].offset));
    }
    if (tree?.type !== 'object') throw new InputError(name, 'expected a JSON object, in { }', 1);
    this.#tree = tree;
    this.#refuseRepeatedKeys(tree);
    this.value = getNodeValue(tree) as JsonObject;
  }

  /** How many steps of a path exist. */
  depthOf(path: JsonPath): number {
    return path.length === 0 || findNodeAtLocation(this.#tree, path)
      ? path.length
      : this.depthOf(path.slice(0, -1));
  }

  /** The place of a value, or of its nearest parent that exists. */
  place(path: JsonPath): Place {
    const node = path.length > 0 ? findNodeAtLocation(this.#tree, path) : this.#tree;
    return node ? { file: this.name, line: this.#lineAt(node.offset) } : this.place(path.slice(0, -1));
  }

  error(path: JsonPath, reason: string): InputError {
    return new InputError(this.name, reason, this.place(path).line);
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

  check<Schema extends z.ZodType>(schema: Schema): z.output<Schema> {
    return checkJson(schema, this.value, (path, message) =>
      this.error(path, `${path.join('.')}: ${message}`),
    );
  }

  #lineAt(offset: number): number {
    return this.#lineStarts.findLastIndex((start) => start <= offset) + 1;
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

  #refuseRepeatedKeys(node: Node): void {
    const keys = new Set<unknown>();
    for (const child of node.children ?? []) {
      const key: unknown = child.type === 'property' ? child.children?.[0].value : child;
      if (keys.has(key)) {
        throw new InputError(this.name, `the key "${String(key)}" appears twice`, this.#lineAt(child.offset));
      }
      keys.add(key);
      this.#refuseRepeatedKeys(child);
    }
  }
}

/** Throws what `fail` makes of the fault that says most. */
export function checkJson<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  fail: (path: JsonPath, message: string) => InputError,
): z.output<Schema> {
  const result = schema.safeParse(value, {
    error: ({ input }) => (input === undefined ? 'this field is missing' : undefined),
  });
  if (result.success) return result.data;
  const { path, message } = clearestIssue(result.error.issues);
  throw fail(path, message);
}

/** For a value that fits no branch of a union, reports on the branch that it came closest to. */
function clearestIssue(issues: z.core.$ZodIssue[]): { path: JsonPath; message: string } {
  // A misspelt field is also a missing one.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const path = issue.path as JsonPath;
  if (issue.code === 'unrecognized_keys') return { path: [...path, issue.keys[0]], message: 'unknown field' };
  if (issue.code === 'invalid_key') return { path, message: issue.issues[0].message };
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return { path, message: issue.message };
  const misses = (branch: z.core.$ZodIssue[]): number =>
    branch.filter((inner) => inner.path.length === 0).length * 100 + branch.length;
  const closest = clearestIssue(issue.errors.reduce((a, b) => (misses(b) < misses(a) ? b : a)));
  return { path: [...path, ...closest.path], message: closest.message };
}
