import type { Version } from '../../engine/host/mods/api';

export type FileKind = 'script' | 'table' | 'data' | 'text' | 'map' | 'picture' | 'sound' | 'binary';

const KINDS: [RegExp, FileKind][] = [
  [/\.(map\.json|wmf|swd|wld)$/i, 'map'],
  [/\.ts$/i, 'script'],
  [/\.csv$/i, 'table'],
  [/\.jsonc?$/i, 'data'],
  [/\.(md|txt|svg|gltf|ya?ml)$|(^|\/)[^./]+$/i, 'text'],
  [/\.(png|jpe?g|webp|gif)$/i, 'picture'],
  [/\.(ogg|opus|mp3|wav|flac)$/i, 'sound'],
];
const BOM = '\ufeff';

export const kindOf = (path: string): FileKind =>
  KINDS.find(([ending]) => ending.test(path))?.[1] ?? 'binary';
export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

/** A file as it was found on disk. */
export class Stored {
  #decoded: string | undefined;

  constructor(
    readonly bytes: Uint8Array,
    readonly version: Version,
  ) {}

  get hasBom(): boolean {
    return this.#withBom.startsWith(BOM);
  }

  /** Whether it is in another encoding than UTF-8, whose letters its text has lost. */
  get isLossy(): boolean {
    return this.#withBom.includes('\ufffd');
  }

  get text(): string {
    return this.hasBom ? this.#withBom.slice(1) : this.#withBom;
  }

  get #withBom(): string {
    return (this.#decoded ??= new TextDecoder('utf-8', { ignoreBOM: true }).decode(this.bytes));
  }
}

export interface FileOwner {
  readonly root: string;
  readonly id: string;
  readonly readOnly: boolean;
}

/** A file of a loaded mod, with its unsaved edits. Change it through `mod`. */
export class ModFile {
  readonly root: string;
  readonly modId: string;
  readonly readOnly: boolean;
  readonly kind: FileKind;
  /** What the edits started from. Undefined while the file is not on disk. */
  stored = $state.raw<Stored>();
  /** What another program has saved since, under unsaved edits. */
  clash = $state.raw<Stored>();
  #edited = $state<string>();
  #encoded: { text: string; bytes: Uint8Array } | undefined;

  constructor(
    owner: FileOwner,
    /** Inside its mod, such as `ai/expand.ts`. */
    readonly path: string,
    stored?: Stored,
  ) {
    this.root = owner.root;
    this.modId = owner.id;
    this.readOnly = owner.readOnly;
    this.kind = kindOf(path);
    this.stored = stored;
  }

  /** How a `Place` names it. */
  get file(): string {
    return `${this.root}/${this.path}`;
  }

  get name(): string {
    return nameOf(this.path);
  }

  get folder(): string {
    return folderOf(this.path);
  }

  get isText(): boolean {
    return ['script', 'table', 'data', 'text'].includes(this.kind);
  }

  /** Without a BOM. Saving puts that back. */
  get text(): string {
    return this.#edited ?? this.savedText;
  }

  set text(text: string) {
    this.#edited = text === this.stored?.text ? undefined : text;
  }

  get savedText(): string {
    return this.stored?.text ?? '';
  }

  get dirty(): boolean {
    return this.#edited !== undefined || !this.stored;
  }

  /** With unsaved edits. The same array until the file changes. */
  get bytes(): Uint8Array {
    if (this.stored && this.#edited === undefined) return this.stored.bytes;
    const text = (this.stored?.hasBom ? BOM : '') + this.text;
    if (this.#encoded?.text !== text) this.#encoded = { text, bytes: new TextEncoder().encode(text) };
    return this.#encoded.bytes;
  }

  /** Counts from another state on disk, and keeps the text. */
  rebase(stored: Stored | undefined): void {
    const { text } = this;
    this.stored = stored;
    this.clash = undefined;
    this.text = text;
  }

  /** Drops the edits. */
  reset(stored: Stored | undefined): void {
    this.stored = stored;
    this.clash = this.#edited = undefined;
  }
}
