<script lang="ts">
  import { cloneTribe } from '../../../engine/mod/refactor/clone-tribe';
  import { freeId, idFault, idFrom } from '../../../engine/mod/refactor/new-id';
  import { mod } from '../../mod/open-mod.svelte';
  import Field from '../../ui/Field.svelte';
  import { editor } from '../editor.svelte';
  import RequestDialog from './RequestDialog.svelte';

  // As it is now: once the clone is in it, a free id would be another.
  const { data, tribe: from } = editor;
  const original = editor.nameOf({ section: 'tribes', id: from });

  let name = $state('');
  let id = $derived(freeId(data, { section: 'tribes', id: idFrom(name) }));
  let prefix = $derived.by(() => {
    const short = `${id.split('_')[0]}_`;
    return (
      id && (data.keys('buildings').some((key) => key.id.startsWith(short)) ? `${id.slice(0, 16)}_` : short)
    );
  });

  function clone(): void {
    editor.apply(`cloning of ${original}`, cloneTribe(editor.data, { from, id, name, prefix }));
    editor.open({ section: 'tribes', id });
  }
</script>

<RequestDialog
  title="Clone {original}"
  verb="Clone"
  fault={name ? idFault(data, { section: 'tribes', id }) : undefined}
  onsubmit={clone}
>
  <p class="muted">
    Its buildings, workers, wares and models are copied into {mod.name}, ready to play. The wares that all
    tribes share stay shared.
  </p>
  <Field label="Name"><input class="input" required maxlength="200" bind:value={name} /></Field>
  <Field label="Id"><input class="input" required spellcheck="false" bind:value={id} /></Field>
  <Field label="Prefix" hint="Each copied id begins with it, since all mods share one set of ids.">
    <input class="input" required spellcheck="false" bind:value={prefix} />
  </Field>
</RequestDialog>
