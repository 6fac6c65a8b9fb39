<script lang="ts" generics="Item">
  import { Command, Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { searchScore } from './search-score';
  import { onceTrue } from './once-true.svelte';

  interface Props {
    open: boolean;
    label: string;
    placeholder: string;
    items: Item[];
    /** What the search matches; different for each item. */
    words: (item: Item) => string;
    row: Snippet<[Item]>;
    onpick: (item: Item) => void;
  }
  let { open = $bindable(), label, placeholder, items, words, row, onpick }: Props = $props();
  // The library's parts are slow to mount, and most dialogs are never opened.
  const wasOpened = onceTrue(() => open);

  let search = $state('');
  // Ranked here, since bits-ui's own sorting can leave the selection on a worse match.
  const matches = $derived(
    items
      .map((item) => ({ item, score: searchScore(words(item), search) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ item }) => item),
  );
  let selected = $derived(matches.length > 0 ? words(matches[0]) : '');

  $effect(() => {
    if (!open) search = '';
  });

  function pick(item: Item): void {
    open = false;
    // What was picked may move the focus, so it waits until the dialog has given that back.
    setTimeout(() => onpick(item));
  }
</script>

{#if wasOpened()}<Dialog.Root bind:open>
    <Dialog.Portal>
      <Dialog.Overlay class="scrim" style="background: none" />
      <Dialog.Content class="dialog quick-pick" aria-label={label}>
        <Command.Root {label} bind:value={selected} shouldFilter={false} loop vimBindings={false}>
          <Command.Input class="input" {placeholder} bind:value={search} />
          <Command.List aria-label={label} tabindex={0}>
            <Command.Viewport>
              {#each matches as item (item)}
                <Command.Item class="row" value={words(item)} onSelect={() => pick(item)}>
                  {@render row(item)}
                </Command.Item>
              {:else}<p class="muted">Nothing matches.</p>{/each}
            </Command.Viewport>
          </Command.List>
        </Command.Root>
      </Dialog.Content>
    </Dialog.Portal>
  </Dialog.Root>{/if}

<style>
  :global {
    .dialog.quick-pick {
      top: 48px;
      width: 560px;
      padding: 8px;
      background: var(--raised);
      translate: -50% 0;

      .row {
        min-height: 28px;
      }
      [data-command-list] {
        max-height: min(392px, 65vh);
        margin-top: 6px;
        overflow-y: auto;
      }
      p {
        padding: 6px 8px;
      }
    }
  }
</style>
