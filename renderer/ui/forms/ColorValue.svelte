<!-- A colour by its swatch or its text. Where the owner offers named colours, it can also be one of those. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { getForm, type ValueProps } from './form';
  import Picker from './Picker.svelte';
  import TypedValue from './TypedValue.svelte';

  let { shape, value, path, label, optional }: ValueProps = $props();

  const form = getForm();
  const named = $derived(shape.widget === 'paint' ? form.support.options?.(shape, path) : undefined);
  const written = $derived(named?.find(({ id }) => id === value)?.color ?? String(value));
  const set = (color: unknown): void => form.set(path, color);
</script>

<div class="inline">
  <input
    type="color"
    aria-label="{label} swatch"
    value={/^#[0-9a-f]{6}$/i.test(written) ? written : '#808080'}
    oninput={({ currentTarget }) => set(currentTarget.value)}
  />
  <div class="text">
    <TypedValue shape={{ type: 'string' }} {value} {label} {optional} lazy onchange={set} />
  </div>
  {#if named}
    <Picker label="Named colours for {label}" options={named} onpick={set} look="quiet" showIds={false}>
      <ChevronDown size={14} />
    </Picker>
  {/if}
</div>

<style>
  input {
    width: var(--control);
    height: var(--control);
    padding: 0 2px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--field);
    cursor: pointer;
  }
  .text {
    width: 116px;
  }
</style>
