<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Progress from '../ui/Progress.svelte';
  import { waits } from './waits.svelte';
</script>

{#if waits.shown.length > 0}
  <div class="popup">
    {#each waits.shown as wait (wait)}
      <Progress label={wait.title} share={undefined}><Button onclick={wait.cancel}>Cancel</Button></Progress>
    {/each}
  </div>
{/if}

<style>
  .popup {
    position: fixed;
    bottom: 48px;
    left: 50%;
    width: 520px;
    translate: -50% 0;
  }
</style>
