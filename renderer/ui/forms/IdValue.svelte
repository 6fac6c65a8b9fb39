<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../IconButton.svelte';
  import { getForm, type ValueProps } from './form';
  import IdPicker from './IdPicker.svelte';

  let { shape, value, path, label, optional }: ValueProps = $props();

  const form = getForm();
  const id = $derived((value ?? shape.default) as string | undefined);
</script>

<div class="inline" style:flex-wrap="nowrap">
  <IdPicker {shape} {path} {label} {id} onpick={(picked) => form.set(path, picked)} />
  {#if optional && value !== undefined}
    <IconButton label="Clear {label}" icon={X} onclick={() => form.set(path, undefined)} />
  {/if}
</div>
