<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import CommandButton from '../CommandButton.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { tour } from './tour.svelte';
</script>

{#if tour.isOffered}
  <div>
    <p><strong>New here?</strong><br />Change the AI in two minutes.</p>
    <CommandButton id="help.tour" icon={undefined} variant="normal">Take the tour</CommandButton>
    <IconButton label="No tour, thanks" icon={X} onclick={() => tour.end()} />
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 4px;
    margin: -6px 0 -12px;
    padding: 6px 4px 6px 12px;
    border-radius: 8px;
    background: var(--accent-soft);
  }
  p {
    flex: 1;
    font-size: 12px;
  }
</style>
