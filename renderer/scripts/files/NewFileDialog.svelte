<script lang="ts">
  import { untrack } from 'svelte';
  import { mod } from '../../mod/open-mod.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import NameField from '../../ui/NameField.svelte';
  import { messageOf } from '../../ui/toasts.svelte';
  import { explorer } from './explorer.svelte';
  import { createFiles, dependOn } from './file-actions';
  import { starterFiles, type StarterKind, STARTERS } from './starters';

  const KINDS = Object.entries(STARTERS).map(([value, { label }]) => ({
    value: value as StarterKind,
    label,
  }));

  let { folder, kind: asked }: { folder: string; kind?: StarterKind } = $props();

  let kind = $state(untrack(() => asked ?? (folder.startsWith('data') ? 'data' : 'behaviour')));
  let name = $state('');
  const files = $derived(name.trim() ? starterFiles(kind, folder, name.trim()) : {});
  const obstacle = $derived.by(() => {
    try {
      for (const path of Object.keys(files)) {
        mod.checkFree(path);
        const other = kind !== 'data' && kind !== 'notes' && mod.fileAt(path);
        if (other) return `${mod.label(other.file)} has this name. Choose another, or override that file.`;
      }
    } catch (error) {
      return messageOf(error);
    }
  });

  const close = (): void => void (explorer.dialog = undefined);

  async function submit(): Promise<void> {
    if (obstacle) return;
    const [texts, needed] = [files, kind === 'behaviour' && mod.fileAt('ai/behaviour.ts')];
    close();
    if (needed) await dependOn(needed);
    await createFiles(texts);
  }
</script>

<Dialog
  bind:open={() => true, close}
  title="New file"
  width={480}
  verb="Create"
  ready={obstacle === undefined}
  onsubmit={submit}
>
  <Choice label="Kind of file" options={KINDS} value={kind} onchange={(to) => (kind = to)} />
  <p class="muted">{STARTERS[kind].description}</p>
  <NameField bind:value={name} spellcheck="false" placeholder="stockpile" />
  <p class={obstacle ? 'obstacle' : 'muted'} role="status">
    {obstacle ?? (name.trim() && `Makes ${Object.keys(files).join(' and ')}`)}
  </p>
</Dialog>

<style>
  p {
    min-height: 1.4em;
    overflow-wrap: anywhere;
  }
  .obstacle {
    color: var(--danger);
  }
</style>
