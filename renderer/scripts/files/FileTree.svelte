<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Lock from '@lucide/svelte/icons/lock';
  import { tick, untrack } from 'svelte';
  import { isAtOrIn } from '../../../engine/mod/file-path';
  import { folderOf, nameOf } from '../../mod/mod-file.svelte';
  import { mod, type ModFile } from '../../mod/open-mod.svelte';
  import { keepInView } from '../../ui/keep-in-view';
  import { apiFiles } from '../api-files';
  import { API_MOD } from '../api-mod';
  import FileLabel from '../FileLabel.svelte';
  import { scripts } from '../scripts.svelte';
  import { explorer } from './explorer.svelte';
  import { movePath, removePath } from './file-actions';
  import { treeRows, type TreeRow } from './tree-rows';
  import TreeMenu from './TreeMenu.svelte';

  type Row = TreeRow<ModFile>;

  let tree: HTMLElement;
  let focused = $state<string>();
  let dragged: Row | undefined;
  let dropFolder = $state<string>();

  const isExpanded = (key: string): boolean => explorer.expanded.get(key) ?? isAtOrIn(key, mod.root);
  const rows = $derived.by(() => {
    const files = [...mod.files, ...apiFiles];
    const empty = [...explorer.newFolders].filter((key) => isAtOrIn(key, mod.root));
    return [...mod.mods.slice(-1), ...mod.mods.slice(0, -1), API_MOD].flatMap((owner, index) => {
      const folders = index === 0 ? empty.map((key) => key.slice(owner.root.length + 1)) : [];
      return treeRows(
        owner,
        files.filter(({ root }) => root === owner.root),
        folders,
        isExpanded,
      );
    });
  });
  const active = $derived(rows.find(({ key }) => key === focused) ?? rows[0]);

  const isOwn = ({ root }: Row): boolean => root === mod.root && !mod.readOnly;
  const isMovable = (row: Row): boolean => isOwn(row) && row.path !== '' && row.path !== 'mod.json';
  const folderAt = ({ file, path }: Row): string => file?.folder ?? path;

  // The file in front is always to be seen.
  $effect(() => {
    const file = scripts.current;
    if (!file) return;
    untrack(() => {
      for (let key = file.file; key !== file.root;) explorer.expanded.set((key = folderOf(key)), true);
      focused = file.file;
    });
  });

  function select(row: Row): void {
    focused = row.key;
    explorer.folder = isOwn(row) ? folderAt(row) : '';
  }

  async function activate(row: Row): Promise<void> {
    if (row.file) await scripts.show(row.file);
    else explorer.expanded.set(row.key, !row.isExpanded);
  }

  async function moveTo(row: Row | undefined): Promise<void> {
    if (!row) return;
    focused = row.key;
    await tick();
    tree.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const [row, at] = [active, rows.indexOf(active)];
    const parent = (): Row | undefined => rows.slice(0, at).findLast(({ depth }) => depth < row.depth);
    const actions: Partial<Record<string, () => unknown>> = {
      ArrowDown: () => moveTo(rows[at + 1]),
      ArrowUp: () => moveTo(rows[at - 1]),
      Home: () => moveTo(rows[0]),
      End: () => moveTo(rows.at(-1)),
      ArrowRight: () => (row.isExpanded === false ? activate(row) : row.isExpanded && moveTo(rows[at + 1])),
      ArrowLeft: () => (row.isExpanded ? activate(row) : moveTo(parent())),
      F2: () => isMovable(row) && explorer.rename(row.path),
      Delete: () => isMovable(row) && removePath(row.path),
    };
    if (!actions[event.key]) return;
    event.preventDefault();
    actions[event.key]?.();
  }

  function ondragover(event: DragEvent, row: Row): void {
    const isAllowed = dragged && isOwn(row) && !isAtOrIn(folderAt(row), dragged.path);
    dropFolder = isAllowed ? folderAt(row) : undefined;
    if (isAllowed) event.preventDefault();
  }

  async function ondrop(): Promise<void> {
    if (!dragged || dropFolder === undefined) return;
    await movePath(dragged.path, [dropFolder, nameOf(dragged.path)].filter(Boolean).join('/'));
  }
</script>

<TreeMenu row={active} isOwn={isOwn(active)} isMovable={isMovable(active)}>
  <div bind:this={tree} role="tree" aria-label="Files" tabindex="-1" {onkeydown}>
    {#each rows as row, index (row.key)}
      {const isCurrent = $derived(row.file !== undefined && row.file === scripts.current)}
      {#if row.depth === 0 && index > 0 && rows[index - 1].root === mod.root}
        <p class="heading" aria-hidden="true">Loaded beside it</p>
      {/if}
      <button
        role="treeitem"
        class={['row', { mod: row.depth === 0, target: isOwn(row) && !row.file && row.path === dropFolder }]}
        style:padding-left="{4 + row.depth * 12}px"
        aria-level={row.depth + 1}
        aria-expanded={row.isExpanded}
        aria-selected={isCurrent}
        aria-current={isCurrent}
        tabindex={row === active ? 0 : -1}
        title={row.path || row.root}
        draggable={isMovable(row)}
        {@attach isCurrent && keepInView}
        onfocus={() => select(row)}
        oncontextmenu={() => select(row)}
        onclick={() => activate(row)}
        ondragstart={() => (dragged = row)}
        ondragend={() => (dragged = dropFolder = undefined)}
        ondragover={(event) => ondragover(event, row)}
        {ondrop}
      >
        {#if row.file}
          <FileLabel file={row.file} />
        {:else}
          <span class={['twist', { open: row.isExpanded }]}><ChevronRight size={15} /></span>
          <span class="grow truncate">{row.name}</span>
          {#if row.depth === 0 && !isOwn(row)}<span class="twist">
              <Lock size={12} aria-label="read-only" />
            </span>{/if}
        {/if}
      </button>
    {/each}
  </div>
</TreeMenu>

<style>
  div {
    padding: 4px 6px 24px;
    outline: none;
  }
  .row {
    gap: 5px;
    min-height: 24px;
  }
  .mod {
    font-weight: 600;
  }
  .target {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .twist {
    display: flex;
    color: var(--text-muted);
  }
  .open {
    rotate: 90deg;
  }
  p {
    margin-top: 10px;
    padding: 10px 6px 4px;
    border-top: 1px solid var(--border);
  }
</style>
