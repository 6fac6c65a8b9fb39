<!-- A list of mods, and the chosen one's details. -->
<script lang="ts" generics="Card extends ModCard">
  import type { Snippet } from 'svelte';
  import type { ModCard } from '../../engine/host/packages/api';
  import { formatSize } from '../../engine/util/words';
  import { library } from './library.svelte';

  const MAX_SHOWN = 100;

  interface Props {
    label: string;
    mods: Card[];
    picture: Snippet<[Card]>;
    /** A word on its state, for the list. */
    badge: (mod: Card) => string | undefined;
    actions: Snippet<[Card]>;
    details?: Snippet<[Card]>;
  }
  let { label, mods, picture, badge, actions, details }: Props = $props();

  let search = $state('');
  const wordsOf = ({ id, name, description, authors = [], tags = [], holds }: Card): string =>
    [id, name, description, ...authors, ...tags, ...holds].join(' ').toLowerCase();
  const found = $derived(
    mods.filter((mod) =>
      search
        .toLowerCase()
        .split(' ')
        .every((word) => wordsOf(mod).includes(word)),
    ),
  );
  const chosen = $derived(found.find(({ id }) => id === library.selected) ?? found.at(0));
</script>

<div class="browser">
  <nav class="column" aria-label={label}>
    <input
      class="input"
      type="search"
      aria-label="Search mods"
      placeholder="Search"
      bind:value={search}
      onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
    />
    <div class="list">
      {#each found.slice(0, MAX_SHOWN) as mod (mod.id)}
        <button
          type="button"
          class="row"
          aria-current={mod === chosen}
          onclick={() => (library.selected = mod.id)}
        >
          {@render picture(mod)}
          <span class="grow column">
            <b class="truncate">{mod.name}</b>
            <small class="muted truncate">{[mod.version, badge(mod)].filter(Boolean).join(' · ')}</small>
          </span>
        </button>
      {:else}
        <p class="muted">No mod matches.</p>
      {/each}
      {#if found.length > MAX_SHOWN}<p class="muted">
          Search to find the other {found.length - MAX_SHOWN}.
        </p>{/if}
    </div>
  </nav>
  {#if chosen}
    {const needs = $derived(Object.entries(chosen.dependencies).map((need) => need.join(' ')))}
    {const facts = $derived({
      Holds: chosen.holds.join(', '),
      Needs: needs.join(', '),
      Licence: chosen.license ?? 'Not stated',
      Homepage: chosen.homepage,
      Tags: chosen.tags?.join(', '),
      Package: `${chosen.id}, ${formatSize(chosen.size)}`,
    })}
    <section aria-label={chosen.name}>
      <header>
        {#key chosen.id}{@render picture(chosen)}{/key}
        <div class="column">
          <h2>{chosen.name}</h2>
          <p class="muted">
            Version {chosen.version}{chosen.authors?.length ? ` by ${chosen.authors.join(', ')}` : ''}
          </p>
          <p>{chosen.description}</p>
          <div class="actions">{@render actions(chosen)}</div>
        </div>
      </header>
      <dl>
        {#each Object.entries(facts).filter(([, value]) => value) as [term, value] (term)}
          <dt class="muted">{term}</dt>
          <dd>{value}</dd>
        {/each}
      </dl>
      {@render details?.(chosen)}
    </section>
  {/if}
</div>

<style>
  .browser {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 270px minmax(0, 1fr);
    gap: 16px;
    min-height: 0;
  }
  nav {
    --thumbnail-width: 72px;
    gap: 6px;
  }
  .list {
    overflow-y: auto;
  }
  .list p {
    padding: 8px;
  }
  .row {
    gap: 10px;
    padding: 6px;
  }
  b {
    font-weight: 600;
  }
  section {
    --thumbnail-width: 224px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 14px;
    padding: 16px;
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--raised);
    overflow-wrap: anywhere;
    user-select: text;
  }
  header {
    display: flex;
    align-items: start;
    gap: 16px;
  }
  header .column {
    gap: 3px;
  }
  h2 {
    font: 600 20px var(--font-display);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    margin-top: 8px;
  }
  dl {
    display: grid;
    grid-template-columns: 76px minmax(0, 1fr);
    gap: 3px 10px;
    margin: 0;
  }
  dd {
    margin: 0;
  }
</style>
