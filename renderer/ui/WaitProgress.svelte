<script lang="ts">
  import Button from './Button.svelte';
  import Progress from './Progress.svelte';
  import { waits } from './waits.svelte';
</script>

{#if waits.shown.length > 0}
  <!-- Like a toast, it can be clicked beside a dialog. -->
  <div class="popup" data-toasts>
    {#each waits.shown as wait (wait)}
      <Progress label={wait.title} share={wait.share}>
        <Button disabled={!wait.isCancellable} onclick={() => wait.stop.abort()}>Cancel</Button>
      </Progress>
    {/each}
  </div>
{/if}

<style>
  .popup {
    position: fixed;
    bottom: 48px;
    left: 50%;
    width: 520px;
    padding: 8px 8px 8px 14px;
    pointer-events: auto;
    translate: -50% 0;
  }
</style>
