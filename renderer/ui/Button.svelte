<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon';

  interface Props extends HTMLButtonAttributes {
    variant?: 'normal' | 'primary' | 'quiet' | 'danger';
    icon?: Icon;
  }
  let { variant = 'normal', icon: Glyph, children, ...rest }: Props = $props();
</script>

<button type="button" {...rest} class={[variant, { square: !children }]}>
  {#if Glyph}<Glyph size={16} />{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--control);
    padding: 0 11px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    white-space: nowrap;
  }
  .square {
    width: var(--control);
    padding: 0;
  }
  .normal,
  .danger {
    border-color: var(--border-strong);
  }
  .danger {
    color: var(--danger);
  }
  button:hover:enabled {
    background: var(--hover);
  }
  button:active:enabled {
    background: var(--pressed);
  }
  button[aria-pressed='true']:enabled {
    background: var(--accent-soft);
    color: var(--accent);
  }
  .primary {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
    outline-offset: 1px;
  }
  button.primary:hover:enabled {
    background: var(--accent-hover);
  }
</style>
