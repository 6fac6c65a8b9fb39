import { SvelteSet } from 'svelte/reactivity';
import { InputError } from '../../../engine/map/input-error';
import { compileRules } from '../../../engine/mod/compile/compile-rules';
import { calculate } from '../../../engine/mod/production/calculate';
import { chainOf, productionGraph } from '../../../engine/mod/production/graph';
import type { Rules } from '../../../engine/mod/rule-types';
import { mod } from '../../mod/open-mod.svelte';
import { editor } from '../editor.svelte';

const SOLDIERS_PER_HOUR = 6;

export interface Target {
  id: string;
  perHour: number;
}

/** The selected tribe's graph and calculation, as of the last edits that loaded. */
class GraphState {
  /** The node whose chain is lit. */
  picked = $state<string>();
  /** Buildings that the calculator must do without. */
  readonly without = new SvelteSet<string>();
  #targets = $state<Partial<Record<string, Target[]>>>({});

  readonly compiled = $derived.by((): { rules?: Rules; fault?: InputError } => {
    try {
      return { rules: compileRules(mod.draft) };
    } catch (error) {
      if (error instanceof InputError) return { fault: error };
      throw error;
    }
  });
  readonly rules = $derived(this.compiled.rules);
  readonly tribe = $derived(this.rules?.tribes.find(({ entry }) => entry.id === editor.tribe));
  readonly graph = $derived(this.rules && this.tribe && productionGraph(this.rules, this.tribe));
  readonly pickedNode = $derived(this.graph?.nodes.find(({ key }) => key === this.picked));
  readonly chain = $derived(this.graph && this.pickedNode && chainOf(this.graph, this.pickedNode.key));

  readonly result = $derived.by(() => {
    const { rules, tribe } = this;
    if (!rules || !tribe) return undefined;
    const goals = this.targets.map(({ id, perHour }) => ({ good: rules.goodIndex.get(id) ?? -1, perHour }));
    return calculate(rules, tribe, goals, this.without);
  });

  /** How many of each building the plan takes, by node. */
  readonly counts = $derived(
    new Map(
      this.result && 'buildings' in this.result
        ? this.result.buildings.map(({ type, count }) => [`buildings/${type.entry.id}`, count])
        : [],
    ),
  );

  get targets(): Target[] {
    const targets = this.#targets[editor.tribe] ?? [
      { id: this.tribe?.entry.soldier ?? '', perHour: SOLDIERS_PER_HOUR },
    ];
    return targets.filter(({ id }) => this.rules?.goodIndex.has(id));
  }

  set targets(targets: Target[]) {
    this.#targets[editor.tribe] = targets;
  }
}

export const production = new GraphState();
