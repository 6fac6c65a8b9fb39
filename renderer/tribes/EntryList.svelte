<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { EntryKey } from '../../engine/mod/refactor/mod-data';
  import CommandButton from '../shell/CommandButton.svelte';
  import { inWords } from '../ui/forms/form';
  import { editor, keyText } from './editor.svelte';
  import EntryRow from './EntryRow.svelte';

  const LISTED = ['buildings', 'wares', 'workers', 'models', 'sounds'] as const;
  type Listed = (typeof LISTED)[number];

  let search = $state('');
  const open = $state({ buildings: true, wares: true, workers: true, models: false, sounds: false });
  const words = $derived(search.toLowerCase().match(/\S+/g) ?? []);
  const selected = $derived(keyText(editor.selected));

  /** A search looks through all that is loaded. The tribe's own, or the mod's own, come first. */
  function keysOf(section: Listed): EntryKey[] {
    const [data, { members }] = [editor.later.links, editor];
    const isShared = section === 'models' || section === 'sounds';
    const first = isShared
      ? data.keys(section).filter((key) => data.defines(key))
      : members.filter((key) => key.section === section);
    if (words.length === 0 && !isShared) return first;
    const ids = new Set(first.map(({ id }) => id));
    return [...first, ...data.keys(section).filter(({ id }) => !ids.has(id))].filter((key) =>
      words.every((word) =>
        `${key.id} ${editor.nameOf(key, editor.later.rows)}`.toLowerCase().includes(word),
      ),
    );
  }

  function moveFocus(press: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[press.key];
    if (!step) return;
    press.preventDefault();
    const rows = [...press.currentTarget.querySelectorAll<HTMLElement>('.row')];
    const next = rows[rows.indexOf(press.target as HTMLElement) + step] as HTMLElement | undefined;
    next?.focus();
    next?.click();
  }
</script>

<div class="column list" role="presentation" onkeydown={moveFocus}>
  <div class="search">
    <input
      class="input"
      type="search"
      placeholder="Find by name or id"
      aria-label="Find an entry"
      bind:value={search}
    />
  </div>
  <nav aria-label="Entries">
    {#if words.length === 0}<EntryRow
        section="tribes"
        id={editor.tribe}
        current={editor.selected.section === 'tribes'}
      />{/if}
    {#each LISTED as section (section)}
      {const keys = $derived(keysOf(section))}
      {const isOpen = $derived(open[section] || words.length > 0)}
      <section aria-label={inWords(section)}>
        <header>
          <button class="heading" aria-expanded={isOpen} onclick={() => (open[section] = !open[section])}>
            <span class={{ open: isOpen }}><ChevronRight size={13} /></span>{inWords(section)}
            <small class="numeric">{keys.length}</small>
          </button>
          <CommandButton id="tribes.add.{section}" />
        </header>
        {#if isOpen}
          {#each keys as { id } (id)}<EntryRow
              {section}
              {id}
              current={selected === `${section}/${id}`}
            />{/each}
        {/if}
      </section>
    {/each}
  </nav>
</div>

<style>
  .list {
    flex: 1;
  }
  .search {
    padding: 8px;
  }
  nav {
    flex: 1;
    contain: strict;
    padding: 0 6px 12px;
    overflow-y: auto;
    scroll-padding-top: 30px;
  }
  header {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    height: 30px;
    align-items: center;
    background: var(--panel);
  }
  header > button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 4px;
    height: 100%;
  }
  span {
    display: flex;
  }
  .open {
    rotate: 90deg;
  }
  small {
    font-size: inherit;
    font-weight: 400;
  }
</style>
