<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Rules } from '../../../engine/mod/rule-types';
  import { listed } from '../../../engine/util/words';
  import OptionIcon from '../../ui/forms/OptionIcon.svelte';
  import Picker from '../../ui/forms/Picker.svelte';
  import TypedValue from '../../ui/forms/TypedValue.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { editor } from '../editor.svelte';
  import { pictureOf } from '../options.svelte';
  import { production, type Target } from './graph-state.svelte';
  import PlanView from './PlanView.svelte';

  const RATE = { type: 'number', exclusiveMinimum: 0, maximum: 1_000_000 };

  let { rules }: { rules: Rules } = $props();

  const { targets, result, without } = $derived(production);
  const goods = $derived(
    editor.members
      .filter(({ section }) => section !== 'buildings')
      .map((key) => ({ id: key.id, name: editor.nameOf(key), ...pictureOf(key) })),
  );
  const spared = $derived(
    editor.members.filter(({ section, id }) => section === 'buildings' && without.has(id)),
  );
  const namesOf = (indices: number[]): string => listed(indices.map((good) => rules.goods[good].name));
  const change = (at: number, changes: Partial<Target>): void =>
    void (production.targets = targets.with(at, { ...targets[at], ...changes }));
</script>

<Panel title="Calculator" grow>
  {#each targets as { id, perHour }, at (at)}
    {const good = $derived(goods.find((option) => option.id === id))}
    <div class="target">
      <TypedValue
        shape={RATE}
        value={perHour}
        label="Rate {at + 1}"
        onchange={(typed) => change(at, { perHour: Number(typed) })}
      />
      <Picker label="Goal {at + 1}" options={goods} onpick={(picked) => change(at, { id: picked })}>
        <OptionIcon option={good} /><span class="truncate">{good?.name ?? id}</span>
      </Picker>
      <span class="muted">an hour</span>
      {#if targets.length > 1}<IconButton
          label="Remove goal {at + 1}"
          icon={X}
          onclick={() => (production.targets = targets.toSpliced(at, 1))}
        />{/if}
    </div>
  {/each}
  <Picker
    label="Add a goal"
    options={goods}
    look="quiet"
    onpick={(id) => (production.targets = [...targets, { id, perHour: 10 }])}
  >
    <Plus size={13} />Add a goal
  </Picker>
  {#each spared as key (key.id)}
    <div class="target">
      <span class="muted truncate">Without {editor.nameOf(key)}</span>
      <IconButton label="Use {editor.nameOf(key)} again" icon={X} onclick={() => without.delete(key.id)} />
    </div>
  {/each}

  {#if result && 'obstacle' in result}
    <p role="alert">
      {#if result.obstacle === 'unmade'}No building of this tribe makes {namesOf(result.goods)}, so this
        cannot be kept up.
      {:else}The loop through {namesOf(result.goods)} uses more than it makes, so it cannot pay for itself.{/if}
    </p>
  {:else if result}<PlanView {rules} plan={result} />{/if}
</Panel>

<style>
  .target {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-bottom: 4px;
    white-space: nowrap;
    --number-width: 60px;
  }
  [role='alert'] {
    margin-top: 10px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--danger-soft);
  }
</style>
