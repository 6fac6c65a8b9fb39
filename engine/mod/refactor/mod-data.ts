import { parse, type ParseError } from 'jsonc-parser';
import { isDataFile } from '../file-kinds';
import { overlay } from '../definitions';
import { isJsonObject, type JsonObject } from '../json-file';
import type { Section } from '../schema/sections';

/** A text file of the open mod or, if it is read-only, of another loaded one. */
export interface SourceFile {
  modId: string;
  path: string;
  readOnly: boolean;
  text: string;
}

/** The new texts of the open mod's files, by path. */
export type FileEdits = Record<string, string>;

export interface EntryKey {
  section: Section;
  id: string;
}

export interface Layer {
  file: SourceFile;
  value: JsonObject;
}

const parsed = new WeakMap<SourceFile, { text: string; value: JsonObject | undefined }>();

/** Undefined while the text is no JSON object. */
export function valueOf(file: SourceFile): JsonObject | undefined {
  const { text } = file;
  if (parsed.get(file)?.text !== text) parsed.set(file, { text, value: parseObject(text) });
  return parsed.get(file)?.value;
}

function parseObject(text: string): JsonObject | undefined {
  const errors: ParseError[] = [];
  try {
    const value: unknown = parse(text.replace(/^\uFEFF/, ''), errors, { allowTrailingComma: true });
    return errors.length === 0 && isJsonObject(value) ? value : undefined;
  } catch {
    // Nested too deep for the parser.
    return undefined;
  }
}

/** Entries as they are written: unchecked and without defaults, so that faulty ones can be shown and mended. */
export class ModData {
  /** The open mod's data files that cannot be read, and whose entries are therefore missing. */
  readonly broken: SourceFile[] = [];
  readonly #sections = new Map<string, Map<string, Layer[]>>();

  /** `files` are in the order of loading. */
  constructor(readonly files: readonly SourceFile[]) {
    for (const file of files.filter(({ path }) => isDataFile(path))) {
      const sections = valueOf(file);
      if (!sections && !file.readOnly) this.broken.push(file);
      for (const [section, values] of Object.entries(sections ?? {})) {
        const entries = this.#sections.get(section) ?? new Map<string, Layer[]>();
        this.#sections.set(section, entries);
        for (const [id, value] of Object.entries(isJsonObject(values) ? values : {}))
          if (isJsonObject(value)) entries.set(id, [...(entries.get(id) ?? []), { file, value }]);
      }
    }
  }

  own(path: string): SourceFile | undefined {
    return this.files.find((file) => !file.readOnly && file.path === path);
  }

  keys(section: Section): EntryKey[] {
    return [...(this.#sections.get(section)?.keys() ?? [])].map((id) => ({ section, id }));
  }

  /** Its definition, then its overrides. */
  layers({ section, id }: EntryKey): Layer[] {
    return this.#sections.get(section)?.get(id) ?? [];
  }

  has(key: EntryKey): boolean {
    return this.layers(key).length > 0;
  }

  /** Whether the open mod defines it. */
  defines(key: EntryKey): boolean {
    return this.layers(key).at(0)?.file.readOnly === false;
  }

  /** What the open mod says of it. */
  ownLayer(key: EntryKey): Layer | undefined {
    return this.layers(key).find(({ file }) => !file.readOnly);
  }

  /** The id of the entry that it starts as a copy of. */
  like(key: EntryKey): string | undefined {
    const like = this.layers(key).findLast(({ value }) => value.like !== undefined)?.value.like;
    return typeof like === 'string' ? like : undefined;
  }

  fields(key: EntryKey): JsonObject {
    return this.#merge(key, this.layers(key), []);
  }

  /** Its fields without what the open mod says of it. */
  inherited(key: EntryKey): JsonObject {
    return this.#merge(
      key,
      this.layers(key).filter(({ file }) => file.readOnly),
      [],
    );
  }

  #merge(key: EntryKey, layers: Layer[], chain: string[]): JsonObject {
    const id = this.like(key);
    const source = id === undefined || chain.includes(id) ? undefined : { ...key, id };
    const start = source ? this.#merge(source, this.layers(source), [...chain, source.id]) : {};
    const { like, ...fields } = layers.reduce((merged, { value }) => overlay(merged, value), start);
    return fields;
  }
}

/** The data as it is after some edits. */
export function edited(data: ModData, edits: FileEdits): ModData {
  const modId = data.own('mod.json')?.modId ?? '';
  const kept = data.files.map((file) =>
    file.readOnly || !Object.hasOwn(edits, file.path)
      ? file
      : { modId, path: file.path, readOnly: false, text: edits[file.path] },
  );
  const added = Object.entries(edits).filter(([path]) => !data.own(path));
  return new ModData([...kept, ...added.map(([path, text]) => ({ modId, path, readOnly: false, text }))]);
}
