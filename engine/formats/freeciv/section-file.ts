import { InputError } from '../../map/input-error';

/** Of one entry. A start table or a list of names has a few hundred. */
const MAX_VALUES = 100_000;
const MAX_ENTRIES = 200_000;

/** A text may hold 50,000 escapes: without a bound, matching it would overflow the stack. */
const TOKEN =
  /[ \t]+|[;#].*|(\n|[={},]|\[.{1,200}?\])|(?:_\( ?)?"([^"\\]*(?:\\[^][^"\\]*){0,50000})"(?: ?\))?|\$([^$]*)\$|([^\s={},;#"$]+)/y;

interface Entry {
  /** A list has one row, and a table starts with its column names. */
  rows: string[][];
  line: number;
}

/** Freeciv's text format: `[section]`s of values, lists and tables. Only the wanted sections are kept. */
export class SectionFile {
  readonly #entries = new Map<string, Entry>();
  readonly #text: string;
  #offset = 0;
  #line = 1;

  constructor(
    readonly file: string,
    bytes: Uint8Array,
    wanted: string[],
  ) {
    this.#text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
    let section = '';
    while (this.#offset < this.#text.length) {
      const line = this.#line;
      const { mark, value } = this.#next();
      if (mark?.startsWith('[')) section = mark.slice(1, -1).toLowerCase();
      else if (mark !== '\n') {
        if (!section || value === undefined || this.#next().mark !== '=')
          throw new InputError(
            file,
            'not a Freeciv scenario, or damaged: expected "[section]" or "key=value"',
            line,
          );
        const rows = this.#readRows(line);
        if (wanted.includes(section)) this.#entries.set(`${section}.${value.toLowerCase()}`, { rows, line });
        if (this.#entries.size > MAX_ENTRIES)
          throw new InputError(file, `holds more than ${MAX_ENTRIES} entries`, line);
      }
    }
  }

  /** `key` is such as `scenario.name`. Empty if it is missing. */
  list(key: string): string[] {
    return this.#entries.get(key)?.rows[0] ?? [];
  }

  text(key: string): string | undefined {
    return this.list(key).at(0);
  }

  /** Each row's values in these columns. */
  table(key: string, ...columns: string[]): string[][] {
    const [head, ...rows] = this.#entries.get(key)?.rows ?? [columns];
    const indices = columns.map((column) => head.indexOf(column));
    if (indices.includes(-1)) throw this.error(key, `needs the columns ${columns.join(' and ')}`);
    return rows.map((row) => indices.map((index) => row[index] ?? ''));
  }

  error(key: string, reason: string): InputError {
    return new InputError(this.file, `"${key}" ${reason}`, this.#entries.get(key)?.line);
  }

  #readRows(line: number): string[][] {
    const rows: string[][] = [[]];
    let isTable = false;
    let runsOn = false;
    for (let count = 0; count < MAX_VALUES; count++) {
      if (isTable && this.#offset === this.#text.length)
        throw new InputError(this.file, 'this table is never closed', line);
      const { mark, value } = this.#next();
      if (value !== undefined) rows[rows.length - 1].push(value);
      else if (mark === '{') isTable = true;
      else if (mark === '}' || (mark === '\n' && !isTable && !runsOn))
        return [rows[0], ...rows.slice(1).filter((row) => row.length > 0)];
      else if (mark === '\n' && !runsOn && rows[0].length > 0) rows.push([]);
      runsOn = mark === ',';
    }
    throw new InputError(this.file, `this entry has more than ${MAX_VALUES} parts`, line);
  }

  /** The end of the text reads as the end of a line. */
  #next(): { mark?: string; value?: string } {
    while (this.#offset < this.#text.length) {
      TOKEN.lastIndex = this.#offset;
      const match: (string | undefined)[] | null = TOKEN.exec(this.#text);
      if (!match)
        throw new InputError(
          this.file,
          'not a Freeciv scenario, or damaged: a text does not end',
          this.#line,
        );
      const [whole = '', mark, quoted, raw, word] = match;
      this.#offset += whole.length;
      for (let at = whole.indexOf('\n'); at >= 0; at = whole.indexOf('\n', at + 1)) this.#line++;
      const value =
        quoted?.replace(/\\([^])/g, (_, letter: string) => (letter === 'n' ? '\n' : letter)) ?? raw ?? word;
      if (mark !== undefined || value !== undefined) return { mark, value };
    }
    return { mark: '\n' };
  }
}
