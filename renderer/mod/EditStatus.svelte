<!-- Says in the status bar where a workspace's edits go. -->
<script lang="ts">
  import type { Workspace } from '../shell/app.svelte';
  import StatusItem from '../shell/StatusItem.svelte';
  import { mod } from './open-mod.svelte';

  let { workspace }: { workspace: Workspace } = $props();
</script>

<StatusItem {workspace}>
  {mod.readOnly
    ? `${mod.name} cannot be changed`
    : `Edits go into ${mod.name}${mod.dirty ? ', not saved yet' : ''}`}
</StatusItem>
