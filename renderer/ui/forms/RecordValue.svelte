<!-- Values by key. Counts by id, such as a cost, stand side by side; anything else gets a row each. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { objectOf } from '../../../engine/mod/json-file';
  import IconButton from '../IconButton.svelte';
  import Chip from './Chip.svelte';
  import { getForm, initialValue, MOST_IN_A_ROW, type ValueProps } from './form';
  import IdPicker from './IdPicker.svelte';
  import TypedValue from './TypedValue.svelte';
  import Value from './Value.svelte';

  let { shape, value, path, label }: ValueProps = $props();

  const form = getForm();
  const entries = $derived(Object.entries(objectOf(value)));
  const keys = $derived(entries.map(([key]) => key));
  const keyShape = $derived(shape.propertyNames ?? {});
  const item = $derived(shape.additionalProperties || {});
  const isPicked = $derived(form.support.options?.(keyShape, path) !== undefined);

  const add = (key: string): void =>
    form.set([...path, key], initialValue(item, form.support, [...path, key]));
  const remove = (key: string): void => form.set([...path, key], undefined);

  function rekey(old: string, key: string): void {
    if (!keys.includes(key))
      form.set(path, Object.fromEntries(entries.map(([other, one]) => [other === old ? key : other, one])));
  }

  function addNumbered(): void {
    let number = keys.length + 1;
    while (keys.includes(`new_${number}`)) number++;
    add(`new_${number}`);
  }
</script>

{#if isPicked && item.type === 'integer'}
  <div class={['inline', { many: entries.length > MOST_IN_A_ROW }]} role="group" aria-label={label}>
    {#each entries as [key, count], index (index)}
      {const ids = $derived(keyShape.either ? key.split('|').map((id) => id.trim()) : [key])}
      <!-- Of several alternatives, the last is removed first. -->
      <Chip
        label="{ids.at(-1)} from {label}"
        onremove={() => (ids.length > 1 ? rekey(key, ids.slice(0, -1).join('|')) : remove(key))}
      >
        <TypedValue
          shape={item}
          value={count}
          label="{label}: {key}"
          onchange={(typed) => form.set([...path, key], typed)}
        />
        {#each ids as id, at (at)}
          {#if at > 0}<small class="muted">or</small>{/if}
          <IdPicker
            shape={keyShape}
            {path}
            label="{label}: change {id}"
            {id}
            look="bare"
            taken={[...keys, ...ids]}
            onpick={(picked) => rekey(key, ids.with(at, picked).join('|'))}
          />
        {/each}
        {#if keyShape.either}
          <IdPicker
            shape={keyShape}
            {path}
            label="{label}: an alternative to {key}"
            adds="or"
            taken={ids}
            onpick={(id) => rekey(key, [...ids, id].join('|'))}
          />
        {/if}
      </Chip>
      {#if form.flawAt([...path, key])}<p role="alert">{form.flawAt([...path, key])}</p>{/if}
    {/each}
    <IdPicker shape={keyShape} {path} label="Add to {label}" adds="Add" taken={keys} onpick={add} />
  </div>
{:else}
  <div class="stack" role="group" aria-label={label}>
    {#each entries as [key, one], index (index)}
      <div class={['entry', { block: item.properties ?? item.items }]}>
        {#if isPicked}
          <IdPicker
            shape={keyShape}
            {path}
            label="{label}: change {key}"
            id={key}
            taken={keys}
            onpick={(id) => rekey(key, id)}
          />
        {:else}
          <TypedValue
            shape={keyShape}
            value={key}
            label="{label}: name of {key}"
            lazy
            onchange={(typed) => rekey(key, String(typed))}
          />
        {/if}
        <div class="value">
          <Value shape={item} value={one} path={[...path, key]} label="{label}: {key}" />
          {#if form.flawAt([...path, key])}<p role="alert">{form.flawAt([...path, key])}</p>{/if}
        </div>
        <IconButton label="Remove {key} from {label}" icon={X} onclick={() => remove(key)} />
      </div>
    {/each}
    <div class="inline">
      {#if isPicked}<IdPicker
          shape={keyShape}
          {path}
          label="Add to {label}"
          adds="Add"
          taken={keys}
          onpick={add}
        />
      {:else}<button type="button" class="picker quiet" aria-label="Add to {label}" onclick={addNumbered}>
          <Plus size={13} />Add
        </button>{/if}
    </div>
  </div>
{/if}

<style>
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 140px) minmax(0, 1fr) auto;
    align-items: start;
    gap: 6px;
  }
  .block {
    grid-template-columns: minmax(0, 1fr) auto;
    padding: 6px 6px 6px 10px;
    border: 1px solid var(--border);
    border-radius: 7px;
  }
  .block > .value {
    order: 1;
    grid-column: 1 / -1;
  }
</style>
