<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { commands, isEnabled } from './commands.svelte';

  interface Props extends Partial<ComponentProps<typeof IconButton>> {
    id: string;
  }
  /** Shows the command's icon, and as its text the children, if any. */
  let { id, ...rest }: Props = $props();

  const command = $derived(commands.get(id));
</script>

{#if command}
  <IconButton
    label={command.title}
    icon={command.icon}
    shortcut={commands.keyOf(id)}
    data-command={id}
    pressed={command.checked?.()}
    disabled={!isEnabled(command)}
    onclick={() => commands.run(id)}
    {...rest}
  />
{/if}
