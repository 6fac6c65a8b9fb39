<!-- A job under way: what it does, how far it is, and the button that stops it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Names the bar, and is the text unless there is one. */
    label: string;
    text?: string;
    /** From 0 to 1; undefined while that is not known. */
    share: number | undefined;
    children?: Snippet;
  }
  let { label, text = `${label}…`, share, children }: Props = $props();
</script>

<div>
  <span class="truncate numeric" role="status">{text}</span>
  {#if share === undefined}
    <progress aria-label={label}></progress>
  {:else}
    <progress aria-label={label} value={share}></progress>
  {/if}
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  span {
    flex: auto;
  }
  span::first-letter {
    text-transform: uppercase;
  }
  progress {
    flex: none;
    width: max(180px, 35%);
  }
</style>
