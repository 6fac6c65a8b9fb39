<script lang="ts">
  import { ContextMenu } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import type { ModFile } from '../../mod/open-mod.svelte';
  import { explorer } from './explorer.svelte';
  import { canOverride, override, removePath } from './file-actions';
  import type { TreeRow } from './tree-rows';

  interface Props {
    row: TreeRow<ModFile>;
    isOwn: boolean;
    isMovable: boolean;
    children: Snippet;
  }
  let { row, isOwn, isMovable, children }: Props = $props();

  const { file, path } = $derived(row);
  const items = $derived([
    { title: 'New file…', enabled: isOwn, run: () => explorer.newFile() },
    { title: 'New folder…', enabled: isOwn, run: () => explorer.newFolder() },
    { title: 'Rename or move…', keys: 'F2', enabled: isMovable, run: () => explorer.rename(path) },
    { title: 'Delete…', keys: 'Delete', enabled: isMovable, run: () => removePath(path) },
    { title: 'Override in my mod', enabled: file && canOverride(file), run: () => file && override(file, 1) },
  ]);
</script>

<ContextMenu.Root>
  <ContextMenu.Trigger style="flex: 1; overflow-y: auto">{@render children()}</ContextMenu.Trigger>
  <ContextMenu.Portal>
    <ContextMenu.Content class="popup">
      {#each items as { title, keys, enabled, run } (title)}
        <!-- What is run may move the focus, so it waits until the menu has given that back. -->
        <ContextMenu.Item class="row" disabled={!enabled} onSelect={() => setTimeout(() => void run())}>
          <span class="grow">{title}</span>
          {#if keys}<small class="muted">{keys}</small>{/if}
        </ContextMenu.Item>
      {/each}
    </ContextMenu.Content>
  </ContextMenu.Portal>
</ContextMenu.Root>

<style>
  small {
    margin-left: 24px;
  }
</style>
