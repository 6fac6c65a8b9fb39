<!-- The parts of a page, in a row above it. -->
<script lang="ts" generics="Name extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    names: readonly Name[];
    current: Name;
    onchange: (name: Name) => void;
    /** Follows a tab's name. */
    mark?: Snippet<[Name]>;
  }
  let { label, names, current, onchange, mark }: Props = $props();
</script>

<nav aria-label={label}>
  {#each names as name (name)}
    <button type="button" aria-current={name === current} onclick={() => onchange(name)}>
      {name}{@render mark?.(name)}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    padding: 0 8px;
    border-bottom: 1px solid var(--border);
  }
  button {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 34px;
    padding: 0 10px;
    color: var(--text-muted);
  }
  button:hover,
  [aria-current='true'] {
    color: var(--text);
  }
  [aria-current='true'] {
    box-shadow: inset 0 -2px var(--accent);
  }
</style>
