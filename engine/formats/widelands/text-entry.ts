import { InputError } from '../../map/input-error';
import { checkBytes, MAX_TEXT_BYTES } from '../limits';

interface Value {
  text: string;
  line?: number;
  /** Its lines as they are stored. */
  source: string;
}

const BYTE_ORDER_MARK = 0xef;
const OPENS_PIECES = /^["']{2}./s;
const CLOSES_PIECES = /["']{2}$/;

/** One of a map's files of `[section]` and `key=value` lines. */
export class TextEntry {
  readonly #sections = new Map<string, Map<string, Value>>();
  readonly #lines: string[];
  /** Dropped by the first change. */
  #stored: Uint8Array | undefined;

  constructor(
    private readonly file: string,
    bytes: Uint8Array,
  ) {
    checkBytes(file, 'the text has', bytes.length, MAX_TEXT_BYTES);
    this.#stored = bytes;
    this.#lines = new TextDecoder().decode(bytes).split(/\r\n?|\n/);
    // A "#" starts a comment even inside quotes.
    const lines = this.#lines.map((line) => line.split('#', 1)[0].trim());
    let section = new Map<string, Value>();
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index];
      if (line.startsWith('[')) {
        const name = line.slice(1).split(']')[0].toLowerCase();
        section = this.#sections.get(name) ?? new Map<string, Value>();
        this.#sections.set(name, section);
      } else if (line) index = this.#readValue(section, lines, index);
    }
  }

  sections(): string[] {
    return [...this.#sections.keys()];
  }

  keys(section: string): string[] {
    return [...(this.#sections.get(section)?.keys() ?? [])];
  }

  optional(section: string, key: string): string {
    return this.#sections.get(section)?.get(key)?.text ?? '';
  }

  required(section: string, key: string): string {
    if (!this.#sections.get(section)?.has(key))
      throw this.error(section, key, `is missing from [${section}]`);
    return this.optional(section, key);
  }

  /** Whole numbers, apart by spaces or commas. */
  integers(section: string, key: string, count?: number): number[] {
    const text = this.required(section, key);
    const words = text.split(/[\s,]+/).filter(Boolean);
    if (words.every((word) => /^-?\d{1,15}$/.test(word)) && words.length === (count ?? words.length))
      return words.map(Number);
    const expected = count === 1 ? 'a whole number' : `${count ?? 'a list of'} whole numbers`;
    throw this.error(section, key, `must be ${expected}, not "${text}"`);
  }

  integer(section: string, key: string, min: number, max: number): number {
    const [value] = this.integers(section, key, 1);
    if (value < min || value > max)
      throw this.error(section, key, `is ${value}, but must be from ${min} to ${max}`);
    return value;
  }

  error(section: string, key: string, reason: string): InputError {
    return new InputError(this.file, `"${key}" ${reason}`, this.#sections.get(section)?.get(key)?.line);
  }

  /** The value must hold no "#", line break or outer quote. A translation mark stays. */
  set(section: string, key: string, value: string | number): void {
    const values = this.addSection(section);
    const [old, text] = [values.get(key), String(value)];
    if (old?.text === text) return;
    const mark = /^[^=]*=\s*_/.test(old?.source ?? '') ? '_' : '';
    // Two quotes would open a text of several lines.
    values.set(key, { text, source: text ? `${key}=${mark}"${text}"` : `${key}=` });
    this.#stored = undefined;
  }

  addSection(section: string): Map<string, Value> {
    if (!this.#sections.has(section)) {
      this.#sections.set(section, new Map());
      this.#stored = undefined;
    }
    return this.#sections.get(section)!;
  }

  /** Removes a key, or without one the whole section. */
  remove(section: string, key?: string): void {
    if (key === undefined) this.#sections.delete(section);
    else this.#sections.get(section)?.delete(key);
    this.#stored = undefined;
  }

  /** As stored if nothing changed. Widelands refuses a byte-order mark, so that counts as a change. */
  bytes(): Uint8Array {
    if (this.#stored && this.#stored[0] !== BYTE_ORDER_MARK) return this.#stored;
    const sections = [...this.#sections].map(([name, values]) =>
      [`[${name}]`, ...[...values.values()].map(({ source }) => source), ''].join('\n'),
    );
    return new TextEncoder().encode(sections.join('\n'));
  }

  /** Returns the index of the value's last line. */
  #readValue(section: Map<string, Value>, lines: string[], first: number): number {
    const equals = lines[first].indexOf('=');
    if (equals < 0) throw new InputError(this.file, 'expected "[section]" or "key=value"', first + 1);
    const key = lines[first].slice(0, equals).trim().toLowerCase();
    const value = lines[first].slice(equals + 1).replace(/^\s*_?\s*/, '');
    const pieces = [value];
    if (OPENS_PIECES.test(value)) {
      pieces[0] = value.slice(1);
      for (let next = first + 1; !CLOSES_PIECES.test(pieces[pieces.length - 1]); next++) {
        if (next === lines.length)
          throw new InputError(this.file, `the text of "${key}" is never closed`, first + 1);
        pieces.push(lines[next]);
      }
      pieces[pieces.length - 1] = pieces[pieces.length - 1].slice(0, -1);
    }
    const source = this.#lines.slice(first, first + pieces.length).join('\n');
    section.set(key, { text: pieces.map(unquote).join(''), line: first + 1, source });
    return first + pieces.length - 1;
  }
}

const unquote = (text: string): string => text.replace(/^["']|["']$/g, '');
