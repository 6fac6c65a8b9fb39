<!-- How the selected entry looks and sounds in the game. A tribe shows its headquarters. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Shapes from '@lucide/svelte/icons/shapes';
  import Upload from '@lucide/svelte/icons/upload';
  import Volume from '@lucide/svelte/icons/volume-2';
  import { Vector3 } from 'three';
  import type { EntryKey } from '../../../engine/mod/refactor/mod-data';
  import { isDrawn } from '../../../engine/mod/refactor/references';
  import { mod } from '../../mod/open-mod.svelte';
  import { isMuted, sound } from '../../playtest/sound/speaker';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import { type DrawnSection, libraryOf } from '../../viewport/models/library';
  import { editor } from '../editor.svelte';
  import { giveModel, importModel } from '../import-asset';
  import ModelView from './ModelView.svelte';

  let { key }: { key: EntryKey } = $props();

  let working = $state(false);
  const fields = $derived(editor.data.fields(key));
  const { section, id } = $derived<EntryKey>(
    key.section === 'tribes' ? { section: 'buildings', id: String(fields.headquarters) } : key,
  );
  const library = $derived(libraryOf(mod.draft));
  const index = $derived(mod.draft[section].findIndex((entry) => entry.id === id));
  const mesh = $derived.by(() => {
    if (section === 'models') return library.get(id);
    return index >= 0 && isDrawn(section) ? library.of(section as DrawnSection, index) : undefined;
  });
  const size = $derived(
    mesh?.bounds
      .getSize(new Vector3())
      .toArray()
      .map((length) => length.toFixed(2))
      .join(' × '),
  );
  const model = $derived<EntryKey>({
    section: 'models',
    id: typeof fields.model === 'string' ? fields.model : id,
  });
  const heard = $derived(
    mod.draft.sounds.find((entry) => entry.id === (section === 'sounds' ? id : fields.sound)),
  );

  function editModel(): void {
    editor.open(
      editor.data.has(model)
        ? model
        : giveModel(key, { parts: library.standInParts(section as DrawnSection, index) }),
    );
  }
</script>

<Panel title="Preview">
  {#snippet actions()}
    {#if mesh}
      <IconButton
        label={working ? 'Stop the movement' : 'Show it at work'}
        icon={working ? Pause : Play}
        onclick={() => (working = !working)}
      />
    {/if}
  {/snippet}
  {#if mesh}
    <ModelView {mesh} {working} />
    <p class="muted numeric">{size} steps, {mesh.facets.length} triangles</p>
  {/if}
  {#if mod.fault}<p class="stale">This is the last state that loaded. {mod.fault.message}</p>{/if}
  <div>
    {#if mesh && key.section !== 'tribes'}
      {#if section !== 'models'}
        <Button icon={Shapes} disabled={mod.readOnly && !editor.data.has(model)} onclick={editModel}>
          Edit model
        </Button>
      {/if}
      <Button
        icon={Upload}
        disabled={mod.readOnly}
        onclick={() => importModel(key, mesh.bounds).catch(showError)}
      >
        Import glTF…
      </Button>
    {/if}
    {#if heard}<Button
        icon={Volume}
        disabled={isMuted()}
        title={isMuted() ? 'Sounds are muted' : undefined}
        onclick={() => sound(mod.draft, { ...heard })}
      >
        Listen
      </Button>{/if}
  </div>
</Panel>

<style>
  p {
    padding-top: 4px;
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }
  .stale {
    color: var(--danger);
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  div:has(:global(button)) {
    margin-top: 8px;
  }
</style>
