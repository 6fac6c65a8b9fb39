import type { CatalogueView, InstallSource, LibraryMod } from '../../engine/host/packages/api';
import { checkBytes } from '../../engine/formats/limits';
import { MAX_BYTES } from '../../engine/mod/package/limits';
import { app } from '../shell/app.svelte';
import { messageOf } from '../ui/toasts.svelte';
import { PackageTask } from './package-task.svelte';

const CATALOGUE_PREFERENCE = 'library.catalogue';

export interface Outcome {
  kind: 'good' | 'warning' | 'danger';
  text: string;
}

/** The installed mods, and the catalogue that the user has opened. Nothing here reaches the network unasked. */
class Library {
  open = $state(false);
  tab = $state<'installed' | 'get'>('installed');
  selected = $state<string>();
  /** Undefined until they have been read. */
  mods = $state.raw<LibraryMod[]>();
  catalogue = $state.raw<CatalogueView>();
  /** Newer versions by id, as of the last check. */
  updates = $state.raw<Record<string, string>>({});
  /** What came of the last action. */
  outcomes = $state.raw<Outcome[]>([]);
  readonly task = new PackageTask('library');

  get lastAddress(): string {
    return String(app.settings.preferences[CATALOGUE_PREFERENCE] ?? '');
  }

  installed(id: string): LibraryMod | undefined {
    return this.mods?.find((mod) => mod.id === id);
  }

  show(): Promise<void> {
    return this.#act(() => Promise.resolve());
  }

  installFiles(files: File[]): Promise<void> {
    return this.#install(async () => {
      for (const { name, size } of files) checkBytes(name, 'the file has', size, MAX_BYTES);
      return Promise.all(
        files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
      );
    });
  }

  install(source: InstallSource, catalogue?: string): Promise<void> {
    return this.#install(() => Promise.resolve([source]), catalogue);
  }

  setEnabled(id: string, enabled: boolean): Promise<void> {
    return this.#act(() => app.host.enableMod(id, enabled));
  }

  remove({ id, name }: LibraryMod): Promise<void> {
    return this.#act(async () => {
      await app.host.uninstallMod(id);
      return [{ kind: 'good', text: `Removed ${name}.` }];
    });
  }

  browse(address: string): Promise<void> {
    return this.#act(async () => {
      const catalogue = await this.task.run('Reading the catalogue', () => app.host.browseCatalogue(address));
      if (!catalogue) return;
      this.catalogue = catalogue;
      await app.setPreference(CATALOGUE_PREFERENCE, address);
    });
  }

  findUpdates(): Promise<void> {
    return this.#act(async () => {
      const found = await this.task.run('Asking the catalogues', () => app.host.findUpdates());
      if (!found) return [];
      this.updates = found.versions;
      const names = Object.keys(found.versions).map((id) => this.installed(id)?.name ?? id);
      const text = names.length > 0 ? `There are updates for ${names.join(', ')}.` : 'No updates were found.';
      return [
        { kind: 'good', text },
        ...found.faults.map((fault): Outcome => ({ kind: 'warning', text: fault })),
      ];
    });
  }

  #install(read: () => Promise<InstallSource[]>, catalogue = this.catalogue?.address): Promise<void> {
    return this.#act(async () => {
      const sources = await read();
      const report = await this.task.run('Installing', () => app.host.installMods(sources, catalogue));
      if (!report) return [{ kind: 'warning', text: 'Cancelled. Nothing was installed.' }];
      this.selected = report.wished[0];
      if (!('id' in sources[0])) this.tab = 'installed';
      const names = report.added.map(
        ({ name, version, replaces }) => `${name} ${version}${replaces ? ` in place of ${replaces}` : ''}`,
      );
      const text = names.length > 0 ? `Installed ${names.join(', ')}.` : 'Already installed.';
      return [
        { kind: 'good', text },
        ...report.warnings.map((warning): Outcome => ({ kind: 'warning', text: warning })),
      ];
    }, 'Nothing was installed. ');
  }

  /** Shows the library, with what the work says or throws, and the mods as they are afterwards. */
  async #act(work: () => Promise<Outcome[] | void>, onFailure = ''): Promise<void> {
    const failure =
      (lead: string) =>
      (error: unknown): Outcome[] => [{ kind: 'danger', text: lead + messageOf(error) }];
    this.open = true;
    this.outcomes = [];
    const outcomes = (await work().catch(failure(onFailure))) ?? [];
    this.outcomes = await app.host.libraryMods().then((mods) => {
      this.mods = mods;
      return outcomes;
    }, failure(''));
  }
}

export const library = new Library();
