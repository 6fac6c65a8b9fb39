<!-- Side by side while they fit, in a list once they do not, and nothing if there is no choice. -->
<script lang="ts">
  import Choice from '../../ui/Choice.svelte';
  import Select from '../../ui/Select.svelte';

  const MOST_SIDE_BY_SIDE = 4;

  let {
    label,
    items,
    index = $bindable(),
  }: { label: string; items: { name: string }[]; index: number } = $props();

  const options = $derived(items.map(({ name }, value) => ({ value, label: name })));
</script>

{#if items.length > MOST_SIDE_BY_SIDE}
  <div style:width="240px"><Select {label} {options} bind:value={index} /></div>
{:else if items.length > 1}
  <div style:white-space="nowrap">
    <Choice {label} {options} value={index} onchange={(value) => (index = value)} />
  </div>
{/if}
