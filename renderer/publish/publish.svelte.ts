import semver from 'semver';
import type { CheckReport, PackResult, PublishState } from '../../engine/host/packages/api';
import { PREFLIGHT_MINUTES } from '../../engine/mod/package/limits';
import { compareDependencies, type DependencyRow } from '../../engine/mod/package/used-mods';
import { PackageTask } from '../library/package-task.svelte';
import { openMap } from '../map/open-map.svelte';
import { mod } from '../mod/open-mod.svelte';
import { app } from '../shell/app.svelte';
import { pickMapToSave } from '../shell/pick-file.svelte';
import { ask } from '../ui/ask.svelte';
import { messageOf } from '../ui/toasts.svelte';

export const MANIFEST = 'mod.json';

interface Checked extends CheckReport {
  /** Of the mod when it was checked. */
  revision: number;
}

/** What the host knows of the saved mod's package, and the steps to the next one. */
class Publish {
  state = $state.raw<PublishState>();
  /** Why the mod cannot be packed as it is saved. */
  fault = $state<string>();
  minutes = $state(PREFLIGHT_MINUTES);
  checked = $state.raw<Checked>();
  written = $state.raw<PackResult['written']>(null);
  readonly task = new PackageTask('publish');
  #readings = 0;

  readonly dependencies: DependencyRow[] = $derived(
    this.state && mod.manifest ? compareDependencies(mod.manifest.dependencies, this.state.uses) : [],
  );

  /** The version to offer, if the mod has changed since a package of this version or a later one. */
  readonly nextVersion = $derived.by(() => {
    const { last, changes = [] } = this.state ?? {};
    const isStale =
      last && mod.manifest && changes.length > 0 && semver.lte(mod.manifest.version, last.version);
    return isStale ? semver.inc(last.version, 'patch') : null;
  });

  async read(): Promise<void> {
    const reading = ++this.#readings;
    const found = await app.host.publishState().catch(messageOf);
    if (reading !== this.#readings) return;
    [this.state, this.fault] = typeof found === 'string' ? [undefined, found] : [found, undefined];
  }

  forget(): void {
    this.state = this.checked = undefined;
    this.written = null;
  }

  setDependencies(rows: DependencyRow[]): void {
    for (const { id, declared, wanted } of rows)
      if (declared !== wanted) mod.editJson(MANIFEST, ['dependencies', id], wanted);
  }

  async preflight(): Promise<void> {
    if (!(await openMap.saveWithMod())) return;
    const { revision } = mod;
    this.checked = undefined;
    const report = await this.task.run('Starting', () => app.host.runPreflight(this.minutes));
    if (report) this.checked = { ...report, revision };
  }

  async pack(): Promise<void> {
    if (!(await this.#save()) || !(await this.#settleVersion()) || !this.state) return;
    const path = await pickMapToSave(this.state.suggestedPath);
    if (path === null) return;
    const { revision } = mod;
    this.written = null;
    const result = await this.task.run('Starting', () => app.host.packMod(path));
    if (!result) return;
    // A pre-flight of the same files has said all of this, and more.
    if (this.checked?.revision !== revision || !result.written) this.checked = { ...result, revision };
    await this.read();
    this.written = result.written;
  }

  async #save(): Promise<boolean> {
    const isSaved = await openMap.saveWithMod();
    await this.read();
    return isSaved;
  }

  async #settleVersion(): Promise<boolean> {
    const { nextVersion } = this;
    if (!nextVersion) return true;
    const answer = await ask({
      title: 'Raise the version?',
      message: `Files have changed since ${this.state?.last?.version} was packed. Players are offered an update only for a higher version.`,
      choices: [
        { answer: 'keep', label: `Keep ${mod.manifest?.version}` },
        { answer: 'raise', label: `Make it ${nextVersion}`, variant: 'primary' },
      ],
    });
    if (answer !== 'raise') return answer === 'keep';
    mod.editJson(MANIFEST, ['version'], nextVersion);
    return this.#save();
  }
}

export const publish = new Publish();
