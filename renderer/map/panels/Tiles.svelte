<!-- A palette: pictures with names under them, in groups. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    items: Item[];
    describe: (item: Item) => { name: string; group: string; detail?: string; chosen: boolean };
    /** `adds` is true while Shift, Ctrl or Command is held. */
    onpick: (item: Item, adds: boolean) => void;
    picture: Snippet<[Item]>;
  }
  let { items, describe, onpick, picture }: Props = $props();

  const groups = $derived([...new Set(items.map((item) => describe(item).group))]);
</script>

{#each groups as group (group)}
  <h3 class="muted">{group}</h3>
  <div role="group" aria-label={group}>
    {#each items.filter((item) => describe(item).group === group) as item (item)}
      {const { name, detail, chosen } = $derived(describe(item))}
      <button
        type="button"
        title={detail ? `${name}: ${detail}` : name}
        aria-pressed={chosen}
        onclick={(event) => onpick(item, event.shiftKey || event.ctrlKey || event.metaKey)}
      >
        {@render picture(item)}
        <span>{name}</span>
      </button>
    {/each}
  </div>
{/each}

<style>
  h3 {
    margin: 10px 0 4px;
    font-size: var(--text-small);
    font-weight: 600;
  }
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 2px;
    margin: 0 -4px;
  }
  button {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 3px;
    padding: 4px 2px;
    border-radius: var(--radius);
    font-size: 11px;
    line-height: 1.15;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-pressed='true'] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
