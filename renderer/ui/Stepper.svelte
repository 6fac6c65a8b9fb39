<!-- A whole number, typed or stepped. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { clamp } from '../../engine/util/numbers';
  import Button from './Button.svelte';

  interface Props {
    label: string;
    value: number;
    min?: number;
    max: number;
    step?: number;
    onchange: (value: number) => unknown;
  }
  let { label, value, min = 0, max, step = 1, onchange }: Props = $props();

  // Runs ahead of `value`, so that quick clicks add up while the owner is still answering.
  const given = $derived(value);
  let shown = $derived(given);

  function set(wanted: number): number {
    shown = clamp(Math.round(wanted), min, max);
    onchange(shown);
    return shown;
  }

  function type({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    field.valueAsNumber = Number.isNaN(field.valueAsNumber) ? shown : set(field.valueAsNumber);
  }
</script>

<span>
  <Button
    variant="quiet"
    icon={Minus}
    aria-label="{label}: less"
    disabled={shown <= min}
    onclick={() => set(shown - step)}
  />
  <input class="input numeric" type="number" aria-label={label} {min} {max} value={shown} onchange={type} />
  <Button
    variant="quiet"
    icon={Plus}
    aria-label="{label}: more"
    disabled={shown >= max}
    onclick={() => set(shown + step)}
  />
</span>

<style>
  span {
    --control: 24px;
    display: inline-flex;
    flex: none;
    gap: 2px;
  }
  input {
    width: 46px;
    padding: 0 2px;
    text-align: center;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
