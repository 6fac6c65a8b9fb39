<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { Menubar } from 'bits-ui';
  import { shortcutLabel } from '../ui/shortcut';
  import { commands, isEnabled } from './commands.svelte';
</script>

<Menubar.Root class="menubar" aria-label="Menu">
  {#each commands.menus as { name, groups } (name)}
    <Menubar.Menu>
      <Menubar.Trigger class="row" disabled={groups.length === 0}>{name}</Menubar.Trigger>
      <Menubar.Portal>
        <Menubar.Content class="popup menu" align="start" sideOffset={4}>
          {#each groups as group, index (group[0].id)}
            {#if index > 0}<Menubar.Separator />{/if}
            {#each group as command (command.id)}
              <Menubar.Item
                class="row"
                disabled={!isEnabled(command)}
                onSelect={() => commands.run(command.id)}
              >
                <span class="mark">
                  {#if command.checked?.()}<Check size={14} aria-label="On" />{/if}
                </span>
                <span class="grow">{command.title}</span>
                <span class="keys muted">{shortcutLabel(commands.keyOf(command.id) ?? '')}</span>
              </Menubar.Item>
            {/each}
          {/each}
        </Menubar.Content>
      </Menubar.Portal>
    </Menubar.Menu>
  {/each}
</Menubar.Root>

<style>
  :global(.menubar) {
    display: flex;
  }
  /* The focus comes back to it after a command, which is no reason to stay lit. */
  :global(.menubar > .row[data-highlighted]:not(:focus-visible, :hover, [data-state='open'])) {
    background: none;
  }
  :global(.menubar > [data-state='open']) {
    background: var(--pressed);
  }
  :global(.menu .row) {
    min-height: 24px;
  }
  :global(.menu [data-menubar-separator]) {
    margin: 3px 4px;
    border-top: 1px solid var(--border);
  }
  .mark {
    display: flex;
    width: 14px;
  }
  .keys {
    margin-left: 28px;
    font-size: 12px;
  }
</style>
