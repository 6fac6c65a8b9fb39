<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { EntryKey } from '../../../engine/mod/refactor/mod-data';
  import { applyRename, planRename, type Replacement } from '../../../engine/mod/refactor/rename-id';
  import { counted } from '../../../engine/util/words';
  import { mod } from '../../mod/open-mod.svelte';
  import Field from '../../ui/Field.svelte';
  import { messageOf } from '../../ui/toasts.svelte';
  import { editor } from '../editor.svelte';
  import RequestDialog from './RequestDialog.svelte';

  let { key }: { key: EntryKey } = $props();

  let to = $state(untrack(() => key.id));
  const spared = new SvelteSet<string>();
  const nameOf = ({ path, line, before }: Replacement): string => `${path}:${line}:${before}`;

  const { changes, fault } = $derived.by((): { changes: Replacement[]; fault?: string } => {
    try {
      return { changes: to === key.id ? [] : planRename(editor.data, key, to) };
    } catch (error) {
      return { changes: [], fault: messageOf(error) };
    }
  });
  const chosen = $derived(changes.filter((change) => !spared.has(nameOf(change))));

  function rename(): void {
    editor.apply(`renaming of ${key.id}`, applyRename(editor.data, chosen));
    editor.select({ ...key, id: to });
  }
</script>

<RequestDialog
  title="Rename {key.id}"
  verb="Rename"
  width={720}
  {fault}
  ready={chosen.length > 0}
  onsubmit={rename}
>
  <Field label="New id"><input class="input" required spellcheck="false" bind:value={to} /></Field>
  <div class="changes" role="group" aria-label="Changes">
    {#each changes as change, index (index)}
      {#if change.path !== changes[index - 1]?.path}<h3 class="truncate">{change.path}</h3>{/if}
      <label>
        <input
          type="checkbox"
          checked={!spared.has(nameOf(change))}
          disabled={!change.isGuess}
          onchange={() => spared.delete(nameOf(change)) || spared.add(nameOf(change))}
        />
        <span class="muted numeric">{change.line}</span>
        <code class="truncate">
          {change.before}<del>{change.old}</del><ins>{change.content}</ins>{change.after}
        </code>
      </label>
    {:else}<p class="muted">Type a new id to see what will change in {mod.name}.</p>{/each}
  </div>
  <small class="muted">
    {counted(chosen.length, 'change')}. In scripts and tables it is found by its spelling, so untick what
    means something else. Saved games and other mods keep the old id.
  </small>
</RequestDialog>

<style>
  .changes {
    height: 270px;
    padding: 4px 10px 8px;
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--editor);
  }
  h3,
  p {
    padding: 6px 0 2px;
    font-size: 12px;
  }
  label {
    display: grid;
    grid-template-columns: auto 34px 1fr;
    align-items: center;
    gap: 6px;
    font-size: 12px;
  }
  label span {
    text-align: right;
  }
</style>
