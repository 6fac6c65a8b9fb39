<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Takes the room that is left in a flex column, and scrolls. */
    grow?: boolean;
    actions?: Snippet;
    children: Snippet;
  }
  let { title, grow = false, actions, children }: Props = $props();
</script>

<section aria-label={title} class={{ grow }}>
  <header>
    <h2 class="truncate heading">{title}</h2>
    {@render actions?.()}
  </header>
  <div>{@render children()}</div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    min-height: 0;
    background: var(--panel);
  }
  section:not(:first-child) {
    border-top: 1px solid var(--border);
  }
  .grow {
    flex: 1;
  }
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    height: 32px;
    padding: 0 6px 0 12px;
  }
  h2 {
    flex: 1;
  }
  div {
    flex: 1;
    min-height: 0;
    padding: var(--panel-padding, 0 12px 12px);
    overflow-y: auto;
  }
</style>
