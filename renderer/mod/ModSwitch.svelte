<!-- Names the open mod in the status bar, and leads to the others. -->
<script lang="ts">
  import Package from '@lucide/svelte/icons/package';
  import { DropdownMenu } from 'bits-ui';
  import { commands, isEnabled } from '../shell/commands.svelte';
  import { mod } from './open-mod.svelte';

  const IDS = ['mod.new', 'mod.open', 'mod.recent', 'mod.close'];
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger class="mod-switch" title="The open mod: {mod.root}">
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

<style>
  :global(.mod-switch) {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
    max-width: 180px;
    height: 23px;
    margin: 0 -6px;
    padding: 0 6px;
  }
  :global(.mod-switch:hover) {
    background: var(--hover);
  }
</style>
