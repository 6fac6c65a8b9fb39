<!-- A workspace stays mounted once it has been visited, so that it is found as it was left. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import EmptyState from '../ui/EmptyState.svelte';
  import { messageOf } from '../ui/toasts.svelte';
  import { app } from './app.svelte';
  import type { WorkspaceEntry } from './workspaces';

  let { workspace }: { workspace: WorkspaceEntry } = $props();

  const { id, name, view } = $derived(workspace);
  let isVisited = $state(false);
  $effect.pre(() => {
    if (app.workspace === id) isVisited = true;
  });
</script>

<div class="column" hidden={app.workspace !== id}>
  {#if 'component' in view}
    <view.component />
  {:else if isVisited}
    {#await view.load() then { default: Loaded }}
      <Loaded />
    {:catch error}
      <EmptyState icon={CircleAlert} title="{name} could not be opened" message={messageOf(error)} />
    {/await}
  {/if}
</div>

<style>
  div {
    height: 100%;
  }
</style>
