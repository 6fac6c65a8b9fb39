<script lang="ts">
  import CommandButton from '../../shell/CommandButton.svelte';
  import Field from '../../ui/Field.svelte';
  import Panel from '../../ui/Panel.svelte';
  import type { MapDocument } from '../map-document.svelte';

  let { document }: { document: MapDocument } = $props();

  const info = $derived(document.live.map.info);
  const shape = $derived.by(() => {
    const { width, height, wrapX, wrapY } = document.map;
    const axes = wrapX && wrapY ? 'both ways' : wrapX ? 'east to west' : 'north to south';
    return `${width} × ${height}${wrapX || wrapY ? `, wraps ${axes}` : ''}`;
  });

  /** Each key press reaches the map, so that Save never misses one. Leaving the field closes the step. */
  function textOf(key: 'name' | 'author' | 'description'): Record<string, unknown> {
    const label = `change ${key}`;
    const { editor } = document;
    return {
      class: 'input',
      value: info[key],
      oninput: ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
        editor.extend(label, (draft) => draft.setField('info', { ...info, [key]: currentTarget.value })),
      onblur: () => editor.openStep === label && editor.commit(),
    };
  }
</script>

<Panel title="Map">
  {#snippet actions()}
    {#each ['resize', 'shift', 'properties'] as id (id)}<CommandButton id="map.{id}" />{/each}
  {/snippet}
  <div>
    <Field label="Name"><input {...textOf('name')} /></Field>
    <Field label="Author"><input {...textOf('author')} /></Field>
    <Field label="Description"><textarea rows="4" {...textOf('description')}></textarea></Field>
    <p class="muted numeric">{shape}</p>
  </div>
</Panel>

<style>
  div {
    display: grid;
    gap: 8px;
  }
</style>
