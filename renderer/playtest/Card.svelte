<!-- The sheet at the left of the game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CommandButton from '../shell/CommandButton.svelte';

  interface Props {
    title: string;
    icon?: string;
    subtitle?: Snippet;
    actions?: Snippet;
    children: Snippet;
  }
  let { title, icon, subtitle, actions, children }: Props = $props();
</script>

<section class="popup column" aria-label={title}>
  <header>
    {#if icon}<img src={icon} alt="" width="40" height="40" />{/if}
    <div class="column">
      <h2 class="panel-title truncate">{title}</h2>
      <small class="muted">{@render subtitle?.()}</small>
    </div>
    <CommandButton id="game.cancel" />
  </header>
  <div class="body">{@render children()}</div>
  {#if actions}<footer>{@render actions()}</footer>{/if}
</section>

<style>
  section {
    position: absolute;
    top: 10px;
    inset-inline: var(--card-inset, 10px auto);
    z-index: 2;
    width: 300px;
    max-height: calc(100% - 20px);
    padding: 0;
    overflow: hidden;
  }
  header,
  footer,
  small {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  header {
    padding: 6px 6px 6px 12px;
  }
  header div {
    flex: 1;
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 2px 12px 10px;
    overflow-y: auto;
  }
  .body :global(h3) {
    color: var(--text-muted);
    font-size: var(--text-small);
    font-weight: 600;
  }
  footer {
    gap: 2px;
    padding: 4px 6px;
    border-top: 1px solid var(--border);
  }
</style>
