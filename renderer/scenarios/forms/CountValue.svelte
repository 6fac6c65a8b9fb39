<!-- A condition's "at least", "at most" or both. -->
<script lang="ts">
  import type { JsonObject, JsonPath } from '../../../engine/mod/json-file';
  import { getForm } from '../../ui/forms/form';
  import TypedValue from '../../ui/forms/TypedValue.svelte';
  import { changed } from '../rewrite';
  import Pick from './Pick.svelte';

  const BOUNDS: Record<string, string[]> = {
    'at least': ['atLeast'],
    'at most': ['atMost'],
    between: ['atLeast', 'atMost'],
  };

  let { fields, path, label }: { fields: JsonObject; path: JsonPath; label: string } = $props();

  const form = getForm();
  const way = $derived(
    fields.atMost === undefined ? 'at least' : fields.atLeast === undefined ? 'at most' : 'between',
  );

  function choose(next = way): void {
    const number = fields.atLeast ?? fields.atMost ?? 1;
    const bounds = BOUNDS.between.map((key) => ({
      path: [key],
      value: BOUNDS[next].includes(key) ? (fields[key] ?? number) : undefined,
    }));
    form.set(path, changed(fields, bounds));
  }
</script>

<Pick
  label="{label}: bounds"
  options={Object.keys(BOUNDS).map((id) => ({ id, name: id }))}
  id={way}
  onpick={(id) => choose(id as typeof way)}
/>
{#each BOUNDS[way] as key, index (key)}
  {#if index > 0}<span>and</span>{/if}
  <div>
    <TypedValue
      shape={{ type: 'number' }}
      value={fields[key] ?? 1}
      label="{label}: {key === 'atLeast' ? 'at least' : 'at most'}"
      onchange={(number) => form.set([...path, key], number)}
    />
  </div>
{/each}

<style>
  div :global(input[type='number']) {
    width: 68px;
  }
</style>
