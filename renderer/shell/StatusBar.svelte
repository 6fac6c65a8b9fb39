<script lang="ts">
  import ModSwitch from '../mod/ModSwitch.svelte';
  import ProblemCount from '../problems/ProblemCount.svelte';
  import RecoveryStatus from '../recovery/RecoveryStatus.svelte';
  import { statusEntries } from './status-entries';
</script>

<footer aria-label="Status" class="muted numeric">
  {#each ['left', 'right'] as side (side)}
    <div class={side}>
      {#if side === 'left'}<ModSwitch /><ProblemCount /><RecoveryStatus />{/if}
      {#each [...statusEntries].filter((entry) => entry.side === side) as entry (entry)}
        <span class="truncate">{@render entry.content()}</span>
      {/each}
    </div>
  {/each}
</footer>

<style>
  footer,
  div {
    display: flex;
    align-items: center;
    gap: 18px;
  }
  footer {
    flex: none;
    justify-content: space-between;
    height: 24px;
    padding: 0 12px;
    border-top: 1px solid var(--border);
    font-size: 12px;
  }
  .left {
    min-width: 0;
  }
</style>
