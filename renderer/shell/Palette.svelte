<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Kbd from '../ui/Kbd.svelte';
  import QuickPick from '../ui/QuickPick.svelte';
  import { commands, isEnabled } from './commands.svelte';

  let { open = $bindable() }: { open: boolean } = $props();

  const offered = $derived(
    [
      ...commands.menus.flatMap(({ groups }) => groups.flat()),
      ...commands.available.filter(({ isUnlisted }) => isUnlisted),
    ].filter((command) => isEnabled(command) && command.id !== 'view.palette'),
  );
</script>

<QuickPick
  bind:open
  label="Commands"
  placeholder="Type a command"
  items={offered}
  words={({ title, menu }) => `${title} ${menu}`}
  onpick={({ id }) => commands.run(id)}
>
  {#snippet row(command)}
    <span class="sign muted">
      {#if command.icon}<command.icon size={15} />{/if}
    </span>
    <span class="grow truncate">{command.title} <small class="muted">{command.menu}</small></span>
    {#if command.checked?.()}<Check size={14} />{/if}
    <Kbd shortcut={commands.keyOf(command.id)} />
  {/snippet}
</QuickPick>

<style>
  .sign {
    display: flex;
    width: 15px;
  }
  small {
    margin-left: 6px;
  }
</style>
