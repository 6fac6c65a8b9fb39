<script lang="ts">
  import { untrack } from 'svelte';
  import { reframe } from '../../../engine/map/edit/reframe';
  import { app } from '../../shell/app.svelte';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import type { MapDocument } from '../map-document.svelte';

  let { document, onclose }: { document: MapDocument; onclose: () => void } = $props();

  const LABEL = 'change properties';
  const MAX_FERRY_LENGTH = 1000;
  /** The tags that Widelands filters its list of maps by. */
  const USUAL_TAGS = [
    '1v1',
    '2teams',
    '3teams',
    '4teams',
    'ffa',
    'balanced',
    'unbalanced',
    'seafaring',
    'ferries',
  ];

  const map = untrack(() => document.map);
  const texts = $state({ ...map.info });
  const wraps = $state({ wrapX: map.wrapX, wrapY: map.wrapY });
  let tagText = $state(map.info.tags.join(', '));
  const tags = $derived([...new Set(tagText.split(',').map((tag) => tag.trim()))].filter(Boolean));

  function toggle(tag: string): void {
    tagText = (tags.includes(tag) ? tags.filter((other) => other !== tag) : [...tags, tag]).join(', ');
  }

  function apply(): void {
    const info = { ...$state.snapshot(texts), tags };
    if (wraps.wrapX === map.wrapX && wraps.wrapY === map.wrapY) {
      document.editor.edit(LABEL, (draft) => draft.setField('info', info));
    } else {
      const frame = { width: map.width, height: map.height, ...wraps, east: 0, south: 0, rolls: false };
      document.replace(LABEL, reframe({ ...map, info }, frame, app.content));
    }
    onclose();
  }
</script>

<Dialog bind:open={() => true, onclose} title="Map properties" width={560} verb="Apply" onsubmit={apply}>
  <div class="columns">
    <Field label="Name"><input class="input" bind:value={texts.name} /></Field>
    <Field label="Author"><input class="input" bind:value={texts.author} /></Field>
  </div>
  <div class="columns">
    <Field label="Description">
      <textarea class="input" rows="4" bind:value={texts.description}></textarea>
    </Field>
    <Field label="Hint for players">
      <textarea class="input" rows="4" bind:value={texts.hint}></textarea>
    </Field>
  </div>
  <Field label="Tags, with commas between them"><input class="input" bind:value={tagText} /></Field>
  <div class="tags" role="group" aria-label="Usual tags">
    {#each USUAL_TAGS as tag (tag)}
      <Button aria-pressed={tags.includes(tag)} onclick={() => toggle(tag)}>{tag}</Button>
    {/each}
  </div>
  <div class="columns">
    <Field label="Longest ferry route" hint="In steps; 0 allows no ferries.">
      <input
        class="input"
        type="number"
        required
        min="0"
        max={MAX_FERRY_LENGTH}
        bind:value={texts.ferryLength}
      />
    </Field>
    <div>
      <Checkbox label="Wrap from east to west" bind:checked={wraps.wrapX} />
      {#if map.height % 2 === 0}
        <Checkbox label="Wrap from north to south" bind:checked={wraps.wrapY} />
      {:else}
        <small class="muted">Wrapping from north to south needs an even height.</small>
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
  }
  .tags {
    --control: 22px;
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
</style>
