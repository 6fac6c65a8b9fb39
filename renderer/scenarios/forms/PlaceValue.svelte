<!-- A region, a player's home, the event's place, or coordinates. -->
<script lang="ts">
  import { objectOf } from '../../../engine/mod/json-file';
  import { EVENT_PLACE } from '../../../engine/mod/schema/scenario-fields';
  import { getForm, type ValueProps } from '../../ui/forms/form';
  import TypedValue from '../../ui/forms/TypedValue.svelte';
  import { idsIn } from '../actions';
  import { editor } from '../editor.svelte';
  import Pick from './Pick.svelte';

  const COORDINATE = { type: 'integer', minimum: 0, maximum: 1023 };

  let { shape, value, path, label, optional }: ValueProps = $props();

  const form = getForm();
  const position = $derived(Array.isArray(value) ? (value as unknown[]) : undefined);
  const options = $derived([
    ...idsIn('regions').map((id) => ({ id, name: `the region ${id}`, place: id })),
    ...editor.playerNames.map((name, index) => ({
      id: `@${index + 1}`,
      name: `the home of ${name}`,
      place: { home: index + 1 },
    })),
    ...(editor.view.tab === 'Triggers' && path[0] !== 'when'
      ? [{ id: EVENT_PLACE, name: 'where it happened', place: EVENT_PLACE }]
      : []),
    { id: '@', name: 'the spot', place: position ?? [0, 0] },
  ]);
  const id = $derived.by(() => {
    if (value === undefined || typeof value === 'string') return value;
    return position ? '@' : `@${String(objectOf(value).home)}`;
  });
</script>

<div class="inline">
  {#if shape.anyOf}
    <Pick
      {label}
      {options}
      {id}
      empty={optional ? (path.at(-1) === 'in' ? 'anywhere' : 'no place') : undefined}
      onpick={(picked) => form.set(path, options.find((option) => option.id === picked)?.place)}
    />
  {/if}
  {#if position ?? !shape.anyOf}
    {#each ['x', 'y'] as axis, index (axis)}
      <TypedValue
        shape={COORDINATE}
        value={position?.[index]}
        label="{label} {axis}"
        onchange={(typed) => form.set(path, [position?.[0] ?? 0, position?.[1] ?? 0].with(index, typed ?? 0))}
      />
    {/each}
  {/if}
</div>

<style>
  div :global(input[type='number']) {
    width: 68px;
  }
</style>
