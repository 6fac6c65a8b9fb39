<script lang="ts">
  import type { Snippet } from 'svelte';
  import { app, type Workspace } from './app.svelte';
  import { statusEntries } from './status-entries';

  /** Shows its children in the status bar while `workspace` is in front. */
  let {
    workspace,
    side = 'left',
    children,
  }: { workspace: Workspace; side?: 'left' | 'right'; children: Snippet } = $props();

  $effect(() => {
    if (app.workspace !== workspace) return;
    const entry = { side, content: children };
    statusEntries.add(entry);
    return () => statusEntries.delete(entry);
  });
</script>
