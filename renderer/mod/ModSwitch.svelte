<!-- Names the open mod in the status bar, and leads to the others. -->
<script lang="ts">
  import Package from '@lucide/svelte/icons/package';
  import { DropdownMenu } from 'bits-ui';
  import { commands, isEnabled } from '../shell/commands.svelte';
  import { mod } from './open-mod.svelte';

  const IDS = ['mod.new', 'mod.open', 'mod.recent', 'mod.close'];
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger class="status-item" title="The open mod: {mod.root}">
    <Package size={13} /><span class="truncate">{mod.name}{mod.dirty ? ' •' : ''}</span>
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content class="popup" side="top" align="start" sideOffset={4}>
      {#each IDS.flatMap((id) => commands.get(id) ?? []) as command (command.id)}
        <DropdownMenu.Item
          class="row"
          disabled={!isEnabled(command)}
          onSelect={() => commands.run(command.id)}
        >
          {command.title}
        </DropdownMenu.Item>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
