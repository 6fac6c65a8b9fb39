<!-- One of a few, side by side. -->
<script lang="ts" generics="Value extends string | number">
  import type { ChoiceProps } from './choices';

  let { label, options, value, disabled, onchange }: ChoiceProps<Value> = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as option (option.value)}
    <button
      type="button"
      aria-pressed={option.value === value}
      {disabled}
      onclick={() => onchange?.(option.value)}
    >
      {option.label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--hover);
  }
  button {
    flex: auto;
    height: 22px;
    padding: 0 7px;
    border-radius: 4px;
    font-size: 12px;
  }
  button[aria-pressed='true'] {
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--border-strong);
    font-weight: 600;
  }
</style>
