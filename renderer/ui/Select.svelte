<script lang="ts" generics="Value extends string | number">
  import Check from '@lucide/svelte/icons/check';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { Select } from 'bits-ui';
  import type { ChoiceProps } from './choices';

  interface Props extends ChoiceProps<Value> {
    /** Shown while the value is none of the options. */
    placeholder?: string;
  }
  let { label, options, value = $bindable(), placeholder, disabled, onchange }: Props = $props();

  const chosen = $derived(options.findIndex((option) => option.value === value));

  function choose(index: string): void {
    value = options[Number(index)].value;
    onchange?.(options[Number(index)].value);
  }
</script>

<Select.Root type="single" bind:value={() => String(chosen), choose} {disabled}>
  <Select.Trigger class="input row" aria-label={label}>
    <span class="grow truncate">{options[chosen]?.label ?? placeholder}</span>
    <ChevronDown size={14} />
  </Select.Trigger>
  <Select.Portal>
    <Select.Content
      class="popup"
      style="min-width: var(--bits-floating-anchor-width)"
      align="start"
      sideOffset={4}
    >
      {#each options as option, index (option.value)}
        <Select.Item class="row" value={String(index)} label={option.label}>
          <span class="grow">{option.label}</span>
          {#if index === chosen}<Check size={14} />{/if}
        </Select.Item>
      {/each}
    </Select.Content>
  </Select.Portal>
</Select.Root>
