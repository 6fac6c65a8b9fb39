<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';
  import Tooltip from './Tooltip.svelte';

  interface Props extends ComponentProps<typeof Button> {
    /** The tooltip, and the name for screen readers when the button shows no text. */
    label: string;
    shortcut?: string;
    pressed?: boolean;
    side?: ComponentProps<typeof Tooltip>['side'];
  }
  let { label, shortcut, pressed, side, children: text, ...rest }: Props = $props();
</script>

<Tooltip text={label} {shortcut} {side}>
  {#snippet children(trigger)}
    <Button
      variant="quiet"
      aria-label={text ? undefined : label}
      aria-pressed={pressed}
      {...trigger}
      {...rest}
      children={text}
    />
  {/snippet}
</Tooltip>
