<script lang="ts">
  import { addRows, parseTranslation } from '../../../engine/mod/scenario/translation-file';
  import { mod, type ModFile } from '../../mod/open-mod.svelte';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import { messageOf } from '../../ui/toasts.svelte';
  import { editor } from '../editor.svelte';
  import { setRow } from './set-row';

  /** `texts` are keys with their originals. */
  let { file, texts }: { file: ModFile; texts: [string, string][] } = $props();

  /** The rows that wanted work when the filter was set, so that one does not vanish while it is typed in. */
  let filter = $state.raw<string[]>();

  const bytes = $derived(new TextEncoder().encode(file.text));
  const read = $derived.by(() => {
    try {
      return { rows: new Map(Object.entries(parseTranslation(file.path, bytes))) };
    } catch (error) {
      return { fault: messageOf(error) };
    }
  });
  const rows = $derived(
    texts.map(([key, source]) => {
      const row = read.rows?.get(key);
      const isOutdated = row && row.source !== '' && row.source !== source.trim();
      return {
        key,
        source,
        text: row?.text ?? '',
        need: !row?.text ? 'Missing' : isOutdated ? 'The original has changed' : '',
      };
    }),
  );
  const wanting = $derived(rows.filter(({ need }) => need).map(({ key }) => key));
  const absent = $derived(texts.filter(([key]) => !read.rows?.has(key)));

  function set(key: string, source: string, text: string): void {
    editor.apply('translation', { [file.path]: setRow(file.path, file.text, { key, source, text }) }, key);
  }
</script>

<div class="bar">
  {#if read.fault}<p role="alert">{read.fault}</p>
  {:else}
    <p role="status">{rows.length - wanting.length} of {rows.length} texts translated</p>
    <Checkbox
      label="Only what is missing"
      bind:checked={() => filter !== undefined, (on) => (filter = on ? wanting : undefined)}
    />
    {#if absent.length > 0}
      <Button
        disabled={mod.readOnly}
        onclick={() => editor.apply('new rows', { [file.path]: addRows(file.path, absent, bytes) })}
      >
        Add the new texts to the file ({absent.length})
      </Button>
    {/if}
  {/if}
  <Button variant="quiet" onclick={() => mod.reveal({ file: file.file })}>Open {file.path}</Button>
</div>
{#each read.fault ? [] : rows.filter(({ key }) => filter?.includes(key) ?? true) as { key, source, text, need } (key)}
  <div class="pair">
    <div class="column">
      <small class="muted truncate">
        {key}{#if need}<strong>{need}</strong>{/if}
      </small>
      <p>{source}</p>
    </div>
    <!-- The file trims its cells, which must not take away the space that was just typed. -->
    <textarea
      class="input"
      rows="1"
      aria-label={key}
      readonly={mod.readOnly}
      oninput={({ currentTarget }) => set(key, source, currentTarget.value)}
      {@attach (field) => void (field.value.trim() !== text && (field.value = text))}></textarea>
  </div>
{/each}

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: 16px;
  }
  .bar p {
    flex: 1;
  }
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 16px;
    padding-top: 10px;
    border-top: 1px solid var(--border);
    overflow-wrap: anywhere;
  }
  .pair p {
    white-space: pre-line;
    user-select: text;
  }
  strong {
    margin-left: 8px;
    color: var(--warning);
  }
</style>
