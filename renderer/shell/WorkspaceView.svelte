<!-- A workspace stays mounted once it has been visited, so that it is found as it was left. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { onceTrue } from '../ui/once-true.svelte';
  import { messageOf } from '../ui/toasts.svelte';
  import { app } from './app.svelte';
  import type { WorkspaceEntry } from './workspaces';

  let { workspace }: { workspace: WorkspaceEntry } = $props();

  const { id, name, view } = $derived(workspace);
  const isVisited = onceTrue(() => app.workspace === id);
</script>

{#snippet failure(error: unknown, retry?: () => void)}
  <EmptyState icon={CircleAlert} title="{name} could not be shown" message={messageOf(error)}>
    {#if retry}<Button onclick={retry}>Try again</Button>{/if}
  </EmptyState>
{/snippet}

<div class="column" hidden={app.workspace !== id}>
  <svelte:boundary failed={failure} onerror={(error) => reportError(error)}>
    {#if 'component' in view}
      <view.component />
    {:else if isVisited()}
      {#await view.load() then { default: Loaded }}
        <Loaded />
      {:catch error}
        {@render failure(error)}
      {/await}
    {/if}
  </svelte:boundary>
</div>

<style>
  div {
    height: 100%;
  }
</style>
