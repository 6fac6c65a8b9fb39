<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { mod } from '../mod/open-mod.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import { keepInView } from '../ui/keep-in-view';
  import FileLabel from './FileLabel.svelte';
  import { scripts } from './scripts.svelte';

  const MIDDLE_BUTTON = 1;
</script>

<div class="bar">
  <nav aria-label="Open files" onwheel={(event) => (event.currentTarget.scrollLeft += event.deltaY)}>
    {#each scripts.tabs as file (file)}
      {const current = $derived(file === scripts.current)}
      <div class={['tab', { current }]} {@attach current && keepInView}>
        <button
          class="label"
          title={mod.label(file.file)}
          aria-current={current}
          onclick={() => scripts.open(file)}
          onauxclick={({ button }) => button === MIDDLE_BUTTON && scripts.close(file)}
        >
          <FileLabel {file} />
          {#if file.root !== mod.root}<small class="muted">{file.modId}</small>{/if}
        </button>
        <button class="close" aria-label="Close {file.name}" onclick={() => scripts.close(file)}>
          <X size={14} />
        </button>
      </div>
    {/each}
  </nav>
  <CommandButton id="scripts.find" />
  <CommandButton id="scripts.compare" />
  <CommandButton id="scripts.revert" />
  <CommandButton id="scripts.save" />
</div>

<style>
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    height: 34px;
    padding-right: 6px;
    background: var(--panel);
    box-shadow: inset 0 -1px var(--border);
  }
  nav {
    display: flex;
    flex: 1;
    height: 100%;
    overflow: hidden;
  }
  .tab {
    display: flex;
    flex: none;
    align-items: center;
    padding-right: 5px;
    border-right: 1px solid var(--border);
    color: var(--text-muted);
  }
  .current {
    background: var(--editor);
    box-shadow: inset 0 2px var(--accent);
    color: var(--text);
  }
  .label {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 100%;
    padding: 0 4px 0 12px;
  }
  .close {
    display: flex;
    padding: 3px;
    border-radius: 4px;
    opacity: 0;
  }
  .tab:is(:hover, :focus-within, .current) .close {
    opacity: 1;
  }
  .close:hover {
    background: var(--hover);
  }
</style>
