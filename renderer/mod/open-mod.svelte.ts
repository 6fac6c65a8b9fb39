import type { ModSnapshot } from '../../engine/host/mods/api';
import type { ScriptError } from '../../engine/lab/match-types';
import { InputError } from '../../engine/map/input-error';
import type { Content, ModFiles } from '../../engine/mod/content';
import { editJson } from '../../engine/mod/edit-json';
import { checkPath, isAtOrIn } from '../../engine/mod/file-path';
import type { JsonPath } from '../../engine/mod/json-file';
import { readManifest } from '../../engine/mod/mod-order';
import { patched } from '../../engine/mod/patch';
import type { Manifest } from '../../engine/mod/schema/manifest';
import { takingTurns } from '../../engine/util/turns';
import { app } from '../shell/app.svelte';
import { meanwhile } from '../shell/first-calls';
import { type Savable, unsaved } from '../shell/unsaved';
import { showError } from '../ui/toasts.svelte';
import type { Finding } from './check-messages';
import { Checker } from './checker.svelte';
import { askAboutClash } from './clash';
import { keepUnchanged } from './keep-unchanged';
import { LoadedFiles, type LoadedMod } from './loaded-files.svelte';
import { ModFile, Stored } from './mod-file.svelte';
import { namesakeIn } from './namesake';

export type { ModFile };

const CHECK_DELAY_MILLISECONDS = 120;

/** What the rest of the page plugs in. */
interface Hooks {
  show: (file: ModFile, at?: { line?: number; column?: number }, compare?: boolean) => unknown;
  renamed: (from: ModFile, to: ModFile) => void;
  /** Calls `adopt` at the moment when whatever indexes the old content has moved over, or gives why it has not. */
  changeContent: (content: Content, stamp: string, adopt: () => void) => Promise<string | void>;
}

/**
 * The open mod and those loaded beside it: the one way to read and change their files. All of it is reactive.
 * A `path` is inside the open mod. A `Place` names its file in full, as `ROOT/PATH`, which is `ModFile.file`.
 */
class OpenMod implements Savable {
  /** Counts saves and outside changes. When it goes up, `app.content` is already the new one. */
  revision = $state(0);
  /** Why the saved files do not load. `app.content` is then the last that did. */
  savedFault = $state.raw<ScriptError | null>(null);
  readonly hooks: Hooks = {
    show() {},
    renamed() {},
    changeContent: (_, __, adopt) => Promise.resolve(adopt()),
  };

  readonly #files = new LoadedFiles();
  readonly #checker = new Checker(() =>
    this.dirty || this.ownFiles.length > 1
      ? { sources: this.#byMod((file) => (file.dirty ? file.text : file.bytes)), wantsDraft: this.dirty }
      : undefined,
  );
  #stamp = '';
  #isJoined = false;
  #isRefreshDue = false;
  #hasWritten = false;
  readonly #inTurn = takingTurns();

  /** Dependencies first, and the open mod last. */
  get mods(): LoadedMod[] {
    return this.#files.mods;
  }

  get #self(): LoadedMod {
    return this.mods[this.mods.length - 1];
  }

  get root(): string {
    return this.#self.root;
  }

  get id(): string {
    return this.#self.id;
  }

  get name(): string {
    return this.#self.name;
  }

  /** A shipped or installed mod can be opened, but not changed. */
  get readOnly(): boolean {
    return this.#self.readOnly;
  }

  /** With unsaved edits. Undefined while mod.json is broken. */
  get manifest(): Manifest | undefined {
    return this.#manifest;
  }
  readonly #manifest = $derived.by(() => manifestOf(this.root, this.own('mod.json')?.bytes));

  /** Its own and those of the other loaded mods, in the order of `mods`. */
  get files(): ModFile[] {
    return this.#files.all;
  }

  readonly ownFiles = $derived(this.files.filter((file) => file.root === this.root));
  readonly dirty = $derived(this.ownFiles.some((file) => file.dirty));

  /** The last content that loaded from the files with their unsaved edits. It follows an edit in a moment. */
  get draft(): Content {
    return this.#checker.draft ?? app.content;
  }

  /** Why the files with their unsaved edits do not load. */
  get fault(): ScriptError | null {
    return this.dirty ? this.#checker.fault : this.savedFault;
  }

  /** What lint finds, unsaved edits included. */
  get findings(): Finding[] {
    return this.#checker.findings;
  }

  /** Whether lint is at work. It holds nothing up, and a newer edit follows it. */
  get isChecking(): boolean {
    return this.#checker.isRunning;
  }

  async start(first: ModSnapshot): Promise<void> {
    await this.#read(first);
    unsaved.track(this);
    app.on('hostLost', () => this.#rejoin());
    app.on('modChanged', () => this.#refreshSoon());
    if (meanwhile.modChanged) this.#refreshSoon();
  }

  own(path: string): ModFile | undefined {
    return this.#files.get(`${this.root}/${path}`);
  }

  /** The file that a `Place` names or, for a bare path, the one that overrides all others there. */
  fileAt(name: string): ModFile | undefined {
    return this.#files.get(name) ?? this.files.findLast(({ path }) => path === name);
  }

  /** The nearest file of another mod that this one overrides. */
  baseOf(file: ModFile): ModFile | undefined {
    const earlier = this.mods.slice(
      0,
      Math.max(
        0,
        this.mods.findIndex(({ root }) => root === file.root),
      ),
    );
    return earlier.flatMap(({ root }) => this.#files.get(`${root}/${file.path}`) ?? []).at(-1);
  }

  /** A place's file for showing: `ai/expand.ts` in the open mod, and `base/ai/expand.ts` in another. */
  label(name: string): string {
    const file = this.#files.get(name);
    if (!file) return name;
    return file.root === this.root ? file.path : `${file.modId}/${file.path}`;
  }

  /** Shows a file and line from anywhere. */
  async reveal(place: { file: string; line?: number; column?: number }): Promise<void> {
    const file = this.fileAt(place.file) ?? namesakeIn(this.files, place.file);
    if (!file) throw new InputError(place.file, 'is not a file of the loaded mods');
    await this.hooks.show(file, { line: place.line, column: place.column });
  }

  /** With unsaved edits. The open mod is the last. */
  sources(): ModFiles[] {
    return this.#byMod(({ bytes }) => bytes);
  }

  /** Makes the file if need be. Nothing is saved yet. */
  edit(path: string, text: string): ModFile {
    if (this.readOnly) throw new InputError(this.name, 'is shipped or installed, so it cannot be changed');
    const file = this.own(path) ?? this.#add(path);
    file.text = text;
    this.#checker.schedule(CHECK_DELAY_MILLISECONDS);
    return file;
  }

  /** Changes that value alone, and keeps comments. Parents are made, -1 appends, and `undefined` removes. */
  editJson(path: string, jsonPath: JsonPath, value: unknown): ModFile {
    return this.edit(path, editJson(path, this.own(path)?.text ?? '', jsonPath, value));
  }

  /** Lets the open mod override another loaded one, unless it already can. Nothing is saved yet. */
  addDependency(id: string): void {
    const { mods } = this.draft;
    const needs = (manifest: Manifest | undefined): boolean =>
      Object.keys(manifest?.dependencies ?? {}).some(
        (other) => other === id || (other !== this.id && needs(mods.find((one) => one.id === other))),
      );
    const version = mods.find((one) => one.id === id)?.version;
    if (version && id !== this.id && !needs(this.manifest))
      this.editJson('mod.json', ['dependencies', id], `^${version}`);
  }

  /** Throws unless a new file or folder can have this path. Letter case does not count, as on some systems. */
  checkFree(path: string, leaving: ModFile[] = []): void {
    checkPath(path);
    const wanted = path.toLowerCase();
    const taken = this.ownFiles.find((file) => {
      const other = file.path.toLowerCase();
      return (isAtOrIn(other, wanted) || isAtOrIn(wanted, other)) && !leaving.includes(file);
    });
    if (taken) throw new InputError(taken.path, 'exists already');
  }

  /** Drops the unsaved edits, and with them a file that was never saved. */
  revert(file: ModFile): void {
    file.reset(file.clash ?? file.stored);
    if (!file.stored) this.#drop([file]);
    this.#checker.schedule(0);
  }

  /** Without files, saves all. False if one stays unsaved, because the user left a clash open. */
  async save(...chosen: ModFile[]): Promise<boolean> {
    const files = chosen.length > 0 ? chosen : this.ownFiles;
    await this.refresh();
    for (const each of files) if (each.clash) await this.#askAboutClash(each);
    await this.#change(async () => {
      const due = files.filter((each) => each.dirty && !each.clash && this.files.includes(each));
      if (due.length === 0) return;
      for (const { path, stored } of due) if (stored?.isLossy) await app.host.keepInTrash(path, stored.bytes);
      const writes = due.map(({ path, bytes, stored }) => ({
        path,
        bytes,
        replaces: stored?.version ?? null,
      }));
      const versions = await app.host.writeModFiles(this.root, writes);
      due.forEach((each, index) => each.rebase(new Stored(writes[index].bytes, versions[index])));
      this.#hasWritten = true;
    });
    return files.every((each) => !each.clash);
  }

  /** Once this resolves, `app.content` is up to date. */
  saveAll(): Promise<boolean> {
    return this.save();
  }

  /** Saves at once. What it replaces goes to the trash. */
  writeBytes(path: string, bytes: Uint8Array): Promise<void> {
    return this.#change(async () => {
      const old = this.own(path);
      if (old) await app.host.keepInTrash(path, old.bytes);
      await app.host.writeModFiles(this.root, [{ path, bytes, replaces: old?.stored?.version ?? null }]);
      old?.reset(old.stored);
      if (old && !old.stored) this.#drop([old]);
    });
  }

  /** Moves a file or folder to the trash at once, unsaved edits too, and gives its path there. */
  remove(path: string): Promise<string | undefined> {
    return this.#change(async () => {
      const files = this.ownFiles.filter((file) => isAtOrIn(file.path, path));
      let kept: string | undefined;
      if (files.some((file) => file.stored)) kept = await app.host.removeModFile(this.root, path);
      for (const file of files) if (file.dirty) kept = await app.host.keepInTrash(file.path, file.bytes);
      this.#drop(files);
      this.#hasWritten = true;
      return kept;
    });
  }

  /** Moves a file or folder at once. Unsaved edits go with it. */
  rename(from: string, to: string): Promise<void> {
    return this.#change(async () => {
      const files = this.ownFiles.filter((file) => isAtOrIn(file.path, from));
      this.checkFree(to, files);
      if (files.some((file) => file.stored)) await app.host.moveModFile(this.root, from, to);
      const moved = files.map((file) => {
        const twin = new ModFile(this.#self, to + file.path.slice(from.length), file.stored);
        if (file.dirty) twin.text = file.text;
        return twin;
      });
      this.#files.all = [...this.files, ...moved];
      files.forEach((file, index) => this.hooks.renamed(file, moved[index]));
      this.#drop(files);
      this.#hasWritten = true;
    });
  }

  /** Asks about unsaved edits first, and is false if cancelled. Null opens "My changes". */
  async open(root: string | null): Promise<boolean> {
    if (!(await unsaved.settle(this))) return false;
    await this.#change(async () => {
      await app.host.openMod(root);
      for (const file of this.ownFiles) if (file.dirty) this.revert(file);
    });
    return true;
  }

  /** Catches up with the disk. Changes in the open mod's folder do this by themselves. */
  refresh(): Promise<void> {
    return this.#change(() => Promise.resolve());
  }

  #byMod<Form>(formOf: (file: ModFile) => Form): { root: string; files: Record<string, Form> }[] {
    return this.mods.map(({ root }) => {
      const files = this.files.filter((file) => file.root === root);
      return { root, files: Object.fromEntries(files.map((file) => [file.path, formOf(file)])) };
    });
  }

  #add(path: string): ModFile {
    this.checkFree(path);
    const file = new ModFile(this.#self, path);
    this.#files.all = [...this.files, file];
    return file;
  }

  #drop(files: ModFile[]): void {
    this.#files.all = this.files.filter((file) => !files.includes(file));
  }

  #askAboutClash(file: ModFile): Promise<void> {
    const compare = (): unknown => this.hooks.show(file, undefined, true);
    return askAboutClash(file, compare).then(() => this.#checker.schedule(0));
  }

  /** One at a time, and each followed by a fresh reading, so that no snapshot is older than a save. */
  #change<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#inTurn(() => work().finally(() => this.#read()));
  }

  /** Changes come in bursts, and one reading that has not begun covers them all. */
  #refreshSoon(): void {
    if (this.#isRefreshDue) return;
    this.#isRefreshDue = true;
    this.#change(() => Promise.resolve((this.#isRefreshDue = false))).catch(showError);
  }

  #reopen(): Promise<void> {
    return app.host.openMod(this.root === app.launch.defaultMod ? null : this.root);
  }

  /** A new host starts on the mod of the command line. One try, since a host may die of reading the mod. */
  #rejoin(): void {
    if (this.#isJoined) this.#change(() => this.#reopen()).catch(() => {});
    this.#isJoined = false;
  }

  async #read(given?: ModSnapshot): Promise<void> {
    const known = this.#files.stored();
    const snapshot = given ?? (await app.host.readMods({ versions: [...known.keys()], stamp: this.#stamp }));
    const isAnother = this.mods.length > 0 && snapshot.own.root !== this.root;
    // Another window has opened another mod. The edits here come first.
    if (isAnother && this.dirty) return this.#reopen();
    if (isAnother) app.launch = await app.host.launch();
    const oldStamp = this.#stamp;
    const obstacle = await this.#takeContent(snapshot);
    const { changed, clashes } = this.#files.take(snapshot, known);
    const isNew = changed || this.#hasWritten || this.#stamp !== oldStamp;
    this.#hasWritten = false;
    if (isNew) this.revision++;
    this.savedFault =
      snapshot.problem ?? (obstacle ? { file: `${this.root}/mod.json`, line: 1, message: obstacle } : null);
    this.#isJoined = true;
    if (!this.dirty) this.#checker.dropDraft();
    if (isNew) this.#checker.schedule(0);
    for (const file of clashes) this.#askAboutClash(file).catch(showError);
  }

  async #takeContent({ content: whole, patch, stamp }: ModSnapshot): Promise<string | void> {
    if (stamp === this.#stamp) return app.host.useContent(stamp);
    const content = whole ? keepUnchanged(app.content, whole) : patched(app.content, patch);
    let told: Promise<void> | undefined;
    const obstacle = await this.hooks.changeContent(content, stamp, () => {
      app.content = content;
      this.#stamp = stamp;
      told = app.host.useContent(stamp);
    });
    // At the start, the host is busy with the map. It takes calls in their order all the same.
    if (this.mods.length > 0) await told;
    return obstacle;
  }
}

function manifestOf(root: string, bytes: Uint8Array | undefined): Manifest | undefined {
  try {
    return bytes && readManifest({ root, files: { 'mod.json': bytes } });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const mod = new OpenMod();
