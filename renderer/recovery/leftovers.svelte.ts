import { tick } from 'svelte';
import type { Leftover } from '../../engine/host/recovery/api';
import { app } from '../shell/app.svelte';
import { toasts } from '../ui/toasts.svelte';
import { waits } from '../ui/waits.svelte';
import { journals } from './journals.svelte';
import { recoverMap, recoverMod } from './recover';

/** The unsaved work of windows that are gone. */
class Leftovers {
  all = $state.raw<Leftover[]>([]);
  isShown = $state(false);
  readonly offered = $derived(this.all.filter(({ keptUntil }) => keptUntil === null));

  async refresh(): Promise<void> {
    this.all = (await app.host.listLeftovers()).filter(({ id }) => !journals.owns(id));
  }

  async show(): Promise<void> {
    await this.refresh();
    this.isShown = true;
  }

  /** What is still on offer afterwards is shown again. */
  async recover(chosen: Leftover[]): Promise<void> {
    this.isShown = false;
    try {
      // A map may need its mod's terrains.
      for (const { id } of chosen.toSorted((a, b) => Number(a.kind === 'map') - Number(b.kind === 'map')))
        await this.#recover(id);
    } finally {
      await this.refresh();
      this.isShown = this.offered.some(({ kind }) => kind !== null);
    }
  }

  async decline({ id }: Leftover): Promise<void> {
    await app.host.declineLeftover(id);
    await this.refresh();
  }

  async #recover(id: string): Promise<void> {
    const work = await waits.reading('Reading the edits', () => app.host.readLeftover(id));
    if (!work) return;
    const outcome = await (work.kind === 'map' ? recoverMap(work) : recoverMod(work));
    if (outcome === 'cancelled') return;
    toasts.show(`The edits to “${work.name}” are back, and not saved yet.`);
    await tick();
    // The old journal goes only once this window's holds all of it.
    if (!(await journals.flush())) return;
    await (outcome === 'whole' ? app.host.dropJournal(id) : app.host.declineLeftover(id));
  }
}

export const leftovers = new Leftovers();
