<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon';

  /** Says why there is nothing here; the children are the buttons that change that. */
  let {
    icon: Glyph,
    title,
    message,
    children,
  }: { icon: Icon; title: string; message: string; children?: Snippet } = $props();
</script>

<div class="empty">
  <span class="sign"><Glyph size={26} /></span>
  <h2 class="panel-title">{title}</h2>
  <p class="muted">{message}</p>
  <div class="actions">{@render children?.()}</div>
</div>

<style>
  .empty {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 8px;
    height: 100%;
    padding: 24px;
    background: var(--panel);
    text-align: center;
  }
  .sign {
    display: grid;
    padding: 14px;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }
  p {
    max-width: 440px;
    overflow-wrap: anywhere;
    text-wrap: balance;
    user-select: text;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
    margin-top: 8px;
  }
</style>
