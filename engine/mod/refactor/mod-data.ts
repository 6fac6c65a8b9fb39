import { memoized } from '../../util/memoized';
import { isDataFile } from '../file-kinds';
import { overlay } from '../definitions';
import { isJsonObject, type JsonObject } from '../json-file';
import { type Section, SECTION_NAMES } from '../schema/sections';
import { type Outline, outlineOf } from './outline';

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

const parsed = new WeakMap<SourceFile, { text: string; outline?: Outline; value?: JsonObject }>();

/** Undefined while the text is no JSON object. Entries that an edit has left alone stay the same objects. */
export function valueOf(file: SourceFile): JsonObject | undefined {
  const [{ text }, earlier] = [file, parsed.get(file)];
  if (earlier?.text === text) return earlier.value;
  parsed.set(file, { text });
  try {
    const outline = outlineOf(text, earlier?.outline);
    const value = outline.value();
    parsed.set(file, { text, outline, value: isJsonObject(value) ? value : undefined });
  } catch {
    // Nested too deep for the parser.
  }
  return parsed.get(file)?.value;
}

const NO_FIELDS: JsonObject = {};

// The same layers give the same object, so that what is worked out from an entry outlasts edits of others.
const overlaid = memoized((base: JsonObject) => memoized((changes: JsonObject) => overlay(base, changes)));
const withoutLike = memoized(({ like, ...fields }: JsonObject): JsonObject => fields);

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

  /** The entries that are written differently than in `other`. Undefined if any was added, removed or moved. */
  changedSince(other: ModData): EntryKey[] | undefined {
    const changed: EntryKey[] = [];
    for (const section of SECTION_NAMES) {
      const [entries, others] = [this, other].map((data) => [...(data.#sections.get(section) ?? [])]);
      if (entries.length !== others.length) return undefined;
      for (const [at, [id, layers]] of entries.entries()) {
        const [otherId, otherLayers] = others[at];
        if (id !== otherId) return undefined;
        const isSame = ({ file, value }: Layer, depth: number): boolean =>
          file.readOnly === otherLayers[depth].file.readOnly && value === otherLayers[depth].value;
        if (layers.length !== otherLayers.length || !layers.every(isSame)) changed.push({ section, id });
      }
    }
    return changed;
  }

  fields(key: EntryKey): Readonly<JsonObject> {
    return this.#merge(key, this.layers(key), []);
  }

  /** Its fields without what the open mod says of it. */
  inherited(key: EntryKey): Readonly<JsonObject> {
    return this.#merge(
      key,
      this.layers(key).filter(({ file }) => file.readOnly),
      [],
    );
  }

  #merge(key: EntryKey, layers: Layer[], chain: string[]): JsonObject {
    const id = this.like(key);
    const source = id === undefined || chain.includes(id) ? undefined : { ...key, id };
    const start = source ? this.#merge(source, this.layers(source), [...chain, source.id]) : NO_FIELDS;
    return withoutLike(layers.reduce((merged, { value }) => overlaid(merged)(value), start));
  }
}

/** The data as it is after some edits. */
export function edited(data: ModData, edits: FileEdits): ModData {
  const modId = data.own('mod.json')?.modId ?? '';
  const kept = data.files.map((file) => {
    if (file.readOnly || !Object.hasOwn(edits, file.path)) return file;
    const [next, earlier] = [
      { modId, path: file.path, readOnly: false, text: edits[file.path] },
      parsed.get(file),
    ];
    if (earlier) parsed.set(next, earlier);
    return next;
  });
  const added = Object.entries(edits).filter(([path]) => !data.own(path));
  return new ModData([...kept, ...added.map(([path, text]) => ({ modId, path, readOnly: false, text }))]);
}
