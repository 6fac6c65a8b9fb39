<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { keepInView } from '../../ui/keep-in-view';
  import Panel from '../../ui/Panel.svelte';
  import type { MapDocument } from '../map-document.svelte';

  let { document, onclose }: { document: MapDocument; onclose: () => void } = $props();

  // Unlike `live`, these stay the same through the dabs of a stroke.
  const latest = $derived(document.live.history.latest);
  const position = $derived(document.live.history.position);
  const labels = $derived.by(() => {
    void latest;
    return ['as opened', ...untrack(() => document.editor.history.steps).map(({ label }) => label)];
  });
</script>

<Panel title="History" --panel-padding="0 6px 8px">
  {#snippet actions()}<IconButton label="Hide the history" icon={X} onclick={onclose} />{/snippet}
  <ol>
    {#each labels as label, step (step)}
      <li {@attach step === position && keepInView}>
        <button
          type="button"
          class={['truncate', { muted: step > position }]}
          aria-current={step === position ? 'step' : undefined}
          onclick={() => document.jumpTo(step)}
        >
          {label[0].toUpperCase()}{label.slice(1)}
        </button>
      </li>
    {/each}
  </ol>
</Panel>

<style>
  ol {
    max-height: 168px;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }
  button {
    display: block;
    width: 100%;
    padding: 3px 6px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    text-align: left;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
