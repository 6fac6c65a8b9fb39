import { type Node, parse, type ParseError, parseTree } from 'jsonc-parser';

const OPTIONS = { allowTrailingComma: true };
/** Brackets, and what may hide one. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$)|[{}[\]]/g;
/** A section, and the id of an entry in it. */
export const ENTRY_DEPTH = 2;
const PLACEHOLDER = '{}';

/** An object or list in a section. Each version of a file in which it has this text shares it. */
class Entry {
  #parsed: { value: unknown } | undefined;

  constructor(readonly text: string) {}

  /** Undefined if it is not valid. */
  get value(): unknown {
    const errors: ParseError[] = [];
    if (!this.#parsed) {
      const value: unknown = parse(this.text, errors, OPTIONS);
      this.#parsed = { value: errors.length === 0 ? value : undefined };
    }
    return this.#parsed.value;
  }
}

/** Parses its entry when it is first looked into. */
class EntryNode implements Node {
  readonly type: 'object' | 'array';
  readonly length: number;
  readonly #text: string;
  #children: Node[] | undefined;

  constructor(
    { text }: Entry,
    readonly offset: number,
    readonly parent: Node | undefined,
  ) {
    this.type = text.startsWith('{') ? 'object' : 'array';
    this.length = text.length;
    this.#text = text;
  }

  get children(): Node[] {
    const moved = (node: Node, parent: Node): Node => {
      const copy = { ...node, parent, offset: node.offset + this.offset };
      copy.children &&= copy.children.map((child) => moved(child, copy));
      return copy;
    };
    return (this.#children ??= parseTree(this.#text, [], OPTIONS)!.children!.map((node) =>
      moved(node, this),
    ));
  }
}

/** JSON with comments, cut into its entries and the frame around them, so that an edit costs only the entry that it changes. */
export class Outline {
  /** By their placeholders' offsets in the frame. */
  readonly #entries = new Map<number, Entry>();
  readonly #frame: { text: string; tree: Node | undefined };
  #tree: Node | undefined;

  /** What it has in common with `earlier` is not read again. */
  constructor(
    readonly text: string,
    earlier?: Outline,
  ) {
    const frame = this.#cutEntries(earlier ? [...earlier.#entries.values()] : []);
    if (earlier && earlier.#frame.text === frame) this.#frame = earlier.#frame;
    else {
      const errors: ParseError[] = [];
      const tree = parseTree(withoutBom(frame), errors, OPTIONS);
      this.#frame = { text: frame, tree: errors.length === 0 ? tree : undefined };
    }
  }

  /** Undefined if the text is not valid. An entry that has not changed is the same object as in `earlier`. */
  value(): unknown {
    const valueOf = ({ type, offset, value, children = [] }: Node): unknown => {
      const entry = this.#entries.get(offset);
      if (entry) return entry.value;
      if (type !== 'object') return type === 'array' ? children.map(valueOf) : value;
      return Object.fromEntries(
        children.map(({ children: [key, field] = [] }) => [key.value, valueOf(field)]),
      );
    };
    const { tree } = this.#frame;
    return tree && [...this.#entries.values()].every(({ value }) => value) ? valueOf(tree) : undefined;
  }

  /** Of a text that is not valid, as much as can be made out. */
  get tree(): Node | undefined {
    let shift = 0;
    const place = (node: Node, parent?: Node): Node => {
      const { type, offset, length, children } = node;
      const entry = this.#entries.get(offset);
      if (entry) {
        const placed = new EntryNode(entry, offset + shift, parent);
        shift += entry.text.length - PLACEHOLDER.length;
        return placed;
      }
      const placed = { type, parent, children, length, offset: offset + shift, value: node.value as unknown };
      placed.children = children?.map((child) => place(child, placed));
      placed.length = offset + length + shift - placed.offset;
      return placed;
    };
    const { tree } = this.#frame;
    return (this.#tree ??= tree ? place(tree) : parseTree(withoutBom(this.text), [], OPTIONS));
  }

  /** Gives the frame. */
  #cutEntries(known: Entry[]): string {
    const { text } = this;
    const token = new RegExp(TOKEN);
    let [frame, copied, depth, start, next] = ['', 0, 0, 0, 0];
    const cut = (entry: Entry): void => {
      frame += text.slice(copied, start);
      this.#entries.set(frame.length, entry);
      frame += PLACEHOLDER;
      token.lastIndex = copied = start + entry.text.length;
      depth = ENTRY_DEPTH;
    };
    for (let found = token.exec(text); found; found = token.exec(text)) {
      const [{ index }, first] = [found, text[found.index]];
      if ((first === '}' || first === ']') && --depth === ENTRY_DEPTH)
        cut(new Entry(text.slice(start, index + 1)));
      else if ((first === '{' || first === '[') && depth++ === ENTRY_DEPTH) {
        start = index;
        const at = findKnown(known, next, text, start);
        if (at === undefined) continue;
        next = at + 1;
        cut(known[at]);
      }
    }
    return frame + text.slice(copied);
  }
}

/** How many entries in a row an edit can change or remove, and have the rest still recognised. */
const LOOK_AHEAD = 64;

function findKnown(known: Entry[], next: number, text: string, start: number): number | undefined {
  for (let at = next; at < Math.min(known.length, next + LOOK_AHEAD); at++)
    if (text.slice(start, start + known[at].text.length) === known[at].text) return at;
  return undefined;
}

/** A BOM becomes a space, so that offsets stay those of the text. */
const withoutBom = (text: string): string => text.replace(/^\uFEFF/, ' ');

let latest: Outline | undefined;

/** An edit reads the same file several times, before and after. */
export function outlineOf(text: string, earlier = latest): Outline {
  return (latest = earlier?.text === text ? earlier : new Outline(text, earlier));
}

export const treeOf = (text: string): Node | undefined => outlineOf(text).tree;
