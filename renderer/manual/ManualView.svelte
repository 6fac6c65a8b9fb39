<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import List from '@lucide/svelte/icons/list';
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import X from '@lucide/svelte/icons/x';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { INDEX } from './addresses';
  import { CONTENTS } from './book';
  import Contents from './Contents.svelte';
  import { manual } from './manual.svelte';
  import PageView from './PageView.svelte';
  import { searchPages, wordsOf } from './search';
  import SearchResults from './SearchResults.svelte';

  const LISTED = CONTENTS.flatMap(({ pages }) => pages);

  let query = $state('');
  let field = $state<HTMLInputElement>();
  const isSearching = $derived(query.trim() !== '');
  const hits = $derived(searchPages(LISTED, query));
  /** The hit that Enter opens. It goes back to the first whenever the hits change. */
  let chosen = $derived(hits.length > 0 ? 0 : -1);

  function openHit(at: number): void {
    chosen = at;
    manual.show(hits[at].address, wordsOf(query));
    // Docked, the hits take the page's place.
    if (manual.isDocked) query = '';
  }

  function onSearchKey(press: KeyboardEvent): void {
    if (hits.length === 0) return;
    if (press.key === 'Enter') openHit(chosen);
    else if (press.key === 'ArrowDown') chosen = (chosen + 1) % hits.length;
    else if (press.key === 'ArrowUp') chosen = (chosen + hits.length - 1) % hits.length;
    else return;
    press.preventDefault();
  }

  function onKey(press: KeyboardEvent): void {
    const isFind = press.key === 'f' && (press.ctrlKey || press.metaKey);
    if (isFind || (press.key === '/' && press.target !== field)) field?.select();
    else if (press.altKey && press.key === 'ArrowLeft') manual.go(-1);
    else if (press.altKey && press.key === 'ArrowRight') manual.go(1);
    else return;
    press.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div class={['manual column', { docked: manual.isDocked }]} data-own-keys onkeydown={onKey}>
  <div class="bar">
    <IconButton
      label="Back"
      shortcut="Alt+ArrowLeft"
      icon={ArrowLeft}
      disabled={!manual.canGo(-1)}
      onclick={() => manual.go(-1)}
    />
    {#if manual.isDocked}
      <IconButton label="Contents" icon={List} onclick={() => manual.show(INDEX)} />
    {:else}
      <IconButton
        label="Forward"
        shortcut="Alt+ArrowRight"
        icon={ArrowRight}
        disabled={!manual.canGo(1)}
        onclick={() => manual.go(1)}
      />
    {/if}
    <input
      class="input"
      role="searchbox"
      aria-label="Search the manual"
      aria-controls={hits.length > 0 ? 'manual-hits' : undefined}
      aria-activedescendant={hits.length > 0 ? `manual-hit-${chosen}` : undefined}
      placeholder="Search the manual"
      bind:this={field}
      bind:value={query}
      onkeydown={onSearchKey}
    />
    {#if manual.isDocked}
      <IconButton label="Read it large" icon={Maximize} onclick={() => (manual.isDocked = false)} />
    {:else}
      <Button variant="quiet" icon={PanelRight} onclick={() => (manual.isDocked = true)}>
        Keep beside my work
      </Button>
    {/if}
    <IconButton label="Close the manual" icon={X} onclick={() => (manual.open = false)} />
  </div>
  <div class="body">
    {#if isSearching}
      <div class="list"><SearchResults {hits} {chosen} onopen={openHit} /></div>
    {:else if !manual.isDocked}
      <div class="list"><Contents /></div>
    {/if}
    {#if !(isSearching && manual.isDocked)}<PageView />{/if}
  </div>
</div>

<style>
  .manual {
    flex: 1;
  }
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    height: var(--toolbar);
    padding: 0 6px;
    border-bottom: 1px solid var(--border);
  }
  input {
    max-width: 420px;
    margin: 0 auto 0 4px;
  }
  .body {
    display: flex;
    flex: 1;
    min-height: 0;
    --page-padding: 28px 40px 60px;
    --page-text: 14.5px;
  }
  .list {
    flex: none;
    width: 270px;
    padding: 8px;
    overflow-y: auto;
    border-right: 1px solid var(--border);
  }
  .docked .body {
    --page-padding: 16px 16px 40px;
    --page-text: 13px;
  }
  .docked .list {
    width: 100%;
    border: 0;
  }
</style>
