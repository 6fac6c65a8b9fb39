<script lang="ts">
  import { Tooltip } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import Kbd from './Kbd.svelte';

  interface Props {
    text: string;
    shortcut?: string;
    side?: 'top' | 'right' | 'bottom' | 'left';
    /** Spread the given attributes on the element that the tooltip explains. */
    children: Snippet<[Record<string, unknown>]>;
  }
  let { text, shortcut, side = 'bottom', children }: Props = $props();
  let open = $state(false);
</script>

<Tooltip.Root bind:open>
  <Tooltip.Trigger>
    {#snippet child({ props })}{@render children(props)}{/snippet}
  </Tooltip.Trigger>
  <!-- A workspace has dozens of these, and even closed ones are slow to mount. -->
  {#if open}<Tooltip.Portal>
      <Tooltip.Content class="popup tooltip" role="tooltip" {side} sideOffset={6} collisionPadding={6}>
        {text}
        <Kbd {shortcut} />
      </Tooltip.Content>
    </Tooltip.Portal>{/if}
</Tooltip.Root>

<style>
  :global(.popup.tooltip) {
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: 320px;
    padding: 4px 8px;
    font-size: 12px;
    pointer-events: none;
  }
</style>
