import { untrack } from 'svelte';
import { applyChanges, fileOfTable } from '../../../engine/lab/tuning/apply-changes';
import type { CellName } from '../../../engine/lab/tuning/cells';
import type { Tuning } from '../../../engine/lab/tuning/tune';
import type { Goal } from '../../../engine/lab/tuning/tuning-study';
import { mod } from '../../mod/open-mod.svelte';
import { app } from '../../shell/app.svelte';
import { toasts } from '../../ui/toasts.svelte';
import { rememberForm, settingsOf, usualForm } from '../form';
import { lab, TUNING } from '../lab.svelte';
import { choicesIn } from './choices';

/** Outlives its view, since a search takes minutes. */
class Tuner {
  form = $state(usualForm('tuning'));
  cells = $state.raw<CellName[]>([]);
  goal = $state<Goal['kind']>('win');
  /** Empty for the AI that the tables belong to. */
  ai = $state('');
  tribes = $state<[string, string]>([
    mod.draft.tribes[0].id,
    mod.draft.tribes[mod.draft.tribes.length - 1].id,
  ]);
  result = $state.raw<(Tuning & { root: string }) | null>(null);

  /** For an effect: the choices may have been made in another mod, or before an edit. */
  dropStaleChoices(): void {
    const { draft } = mod;
    untrack(() => Object.assign(this, choicesIn(draft, this)));
  }

  async start(): Promise<void> {
    const { root } = mod;
    const goal: Goal =
      this.goal === 'win'
        ? { kind: 'win', ai: this.ai || undefined }
        : { kind: 'balance', tribes: [...this.tribes] };
    const settings = settingsOf($state.snapshot(this.form));
    rememberForm('tuning', this.form);
    const tuning = await lab.asJob(TUNING, () => app.host.tuneCells(this.cells, goal, settings));
    if (!tuning) return;
    this.result = { ...tuning, root };
    if (app.workspace !== 'lab' || lab.shown !== TUNING) toasts.show('The Lab has finished tuning.');
  }

  /** Changes only those cells, in the open mod's own tables, and saves them. */
  async apply({ changes }: Tuning): Promise<void> {
    for (const table of new Set(changes.map((change) => change.table))) {
      const path = fileOfTable(
        mod.ownFiles.map((file) => file.path),
        table,
      );
      const own = changes.filter((change) => change.table === table);
      const file = mod.edit(path, applyChanges(mod.own(path)?.text ?? '', own));
      const base = mod.baseOf(file);
      if (base) mod.addDependency(base.modId);
    }
    await mod.saveAll();
  }
}

export const tuner = new Tuner();
