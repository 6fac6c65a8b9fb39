<!-- A line above a page that says what is special about it. Buttons can follow the text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon';

  interface Props {
    icon: Icon;
    kind?: 'plain' | 'warning' | 'danger';
    role?: 'alert';
    children: Snippet;
    actions?: Snippet;
  }
  let { icon: Glyph, kind = 'plain', role, children, actions }: Props = $props();
</script>

<div class={kind} {role}>
  <Glyph size={14} />
  <span>{@render children()}</span>
  {@render actions?.()}
</div>

<style>
  div {
    --control: 24px;
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    min-height: 34px;
    padding: 3px 8px 3px 12px;
    border-bottom: 1px solid var(--border);
    font-size: 12px;
  }
  span {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .plain {
    color: var(--text-muted);
  }
  .warning {
    background: var(--accent-soft);
  }
  .danger {
    background: var(--danger-soft);
  }
</style>
