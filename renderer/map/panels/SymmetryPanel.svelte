<script lang="ts">
  import Field from '../../ui/Field.svelte';
  import Select from '../../ui/Select.svelte';
  import type { MapDocument } from '../map-document.svelte';
  import { SYMMETRY_NAMES } from '../wording';

  let { document }: { document: MapDocument } = $props();

  const options = $derived(document.symmetries.map((value) => ({ value, label: SYMMETRY_NAMES[value] })));
</script>

<div class={{ on: document.symmetry !== 'none' }}>
  <Field label="Symmetry">
    <Select label="Symmetry" {options} bind:value={document.symmetry} />
  </Field>
</div>

<style>
  div {
    padding: 8px 12px 10px;
    border-top: 1px solid var(--border);
  }
  .on {
    background: var(--accent-soft);
  }
</style>
