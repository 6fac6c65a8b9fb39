<script lang="ts">
  import CaseSensitive from '@lucide/svelte/icons/case-sensitive';
  import Layers from '@lucide/svelte/icons/layers';
  import WholeWord from '@lucide/svelte/icons/whole-word';
  import { counted } from '../../../engine/util/words';
  import { mod } from '../../mod/open-mod.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import FileLabel from '../FileLabel.svelte';
  import { scripts } from '../scripts.svelte';
  import { explorer } from './explorer.svelte';
  import { MAX_HITS, search } from './search';

  const TOGGLES = [
    { name: 'matchesCase', label: 'Match letter case', icon: CaseSensitive },
    { name: 'wholeWords', label: 'Whole words only', icon: WholeWord },
    { name: 'everywhere', label: 'Also in the mods loaded beside it', icon: Layers },
  ] as const;

  let field = $state<HTMLInputElement>();
  const query = $state({ text: '', matchesCase: false, wholeWords: false, everywhere: true });

  const results = $derived.by(() => {
    if (scripts.sidebar !== 'search') return [];
    const others = query.everywhere ? mod.files.filter(({ root }) => root !== mod.root) : [];
    return search(
      [...mod.ownFiles, ...others].filter(({ isText }) => isText),
      query,
    );
  });
  const count = $derived(results.reduce((sum, { hits }) => sum + hits.length, 0));
  const summary = $derived.by(() => {
    if (query.text === '') return '';
    if (count === MAX_HITS) return `The first ${count}`;
    return count === 0 ? 'Not found' : `${count} in ${counted(results.length, 'file')}`;
  });

  $effect(() => {
    if (scripts.sidebar === 'search') field?.select();
  });
  $effect(() => {
    if (explorer.wantsSearchFocus) field?.select();
    explorer.wantsSearchFocus = false;
  });
</script>

<div class="form">
  <input
    bind:this={field}
    bind:value={query.text}
    class="input"
    aria-label="Search in the mod"
    placeholder="Search"
    spellcheck="false"
  />
  <span class="muted truncate" role="status">{summary}</span>
  {#each TOGGLES as { name, label, icon } (name)}
    <IconButton {label} {icon} pressed={query[name]} onclick={() => (query[name] = !query[name])} />
  {/each}
</div>
<section aria-label="Search results">
  {#each results as { file, hits } (file)}
    <h3 class="row" title={mod.label(file.file)}>
      <FileLabel {file} />
      {#if file.root !== mod.root}<small class="muted">{file.modId}</small>{/if}
    </h3>
    {#each hits as { line, column, before, match, after }, index (index)}
      <button
        class="row"
        onclick={() => scripts.open(file, { line, column, length: match.length, keepsFocus: true })}
      >
        <span class="truncate grow">{before}<mark>{match}</mark>{after}</span>
        <small class="muted numeric">{line}</small>
      </button>
    {/each}
  {/each}
</section>

<style>
  .form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto auto;
    align-items: center;
    gap: 4px 2px;
    padding: 8px 8px 4px;
    font-size: 12px;
  }
  input {
    grid-column: 1 / -1;
    font-size: var(--text-body);
  }
  section {
    padding: 0 6px 12px;
    overflow-y: auto;
  }
  h3.row {
    gap: 5px;
    padding-left: 4px;
    font-size: inherit;
    font-weight: 600;
    cursor: default;
  }
  small {
    font-weight: 400;
  }
  button.row {
    min-height: 22px;
    padding-left: 24px;
    font-size: 12px;
  }
  mark {
    border-radius: 2px;
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
  }
</style>
