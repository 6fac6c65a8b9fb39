<script lang="ts">
  import { untrack } from 'svelte';
  import { copyOf, createEntry, starterFields } from '../../../engine/mod/refactor/new-entry';
  import { freeId, idFault, idFrom, prefixOf } from '../../../engine/mod/refactor/new-id';
  import { usersOf } from '../../../engine/mod/refactor/references';
  import { mod } from '../../mod/open-mod.svelte';
  import Field from '../../ui/Field.svelte';
  import Select from '../../ui/Select.svelte';
  import { editor, type Request } from '../editor.svelte';
  import { formOf } from '../sections';
  import RequestDialog from './RequestDialog.svelte';

  const NOTHING = '';

  let props: { request: Exclude<Request, { dialog: 'clone' }> } = $props();

  const request = untrack(() => props.request);
  const section = request.dialog === 'new' ? request.section : request.key.section;
  const then = request.dialog === 'new' ? request.then : undefined;
  const { data, members, tribe } = editor;
  const own = members.filter((key) => data.defines(key));
  const prefix = prefixOf(own.map((key) => key.id)) || `${idFrom(mod.id).split('_')[0]}_`;
  const wares = members.filter((key) => key.section === 'wares');

  let name = $state(request.dialog === 'new' ? '' : `${editor.nameOf(request.key)} copy`);
  let id = $derived(
    name &&
      freeId(data, {
        section,
        id: (idFrom(name).startsWith(prefix) ? '' : prefix) + (idFrom(name) || formOf(section).noun),
      }),
  );
  // Most likely, it is for the ware that was just added.
  let makes = $state(
    wares.findLast(
      (key) => data.defines(key) && !usersOf(data, key).some(({ fields }) => fields.includes('recipes')),
    )?.id ?? NOTHING,
  );
  const products = [
    { value: NOTHING, label: 'Nothing yet' },
    ...wares.map((key) => ({ value: key.id, label: editor.nameOf(key) })),
  ];

  function create(): void {
    const fields =
      request.dialog === 'new'
        ? starterFields(editor.data, request.section, tribe, name, makes || undefined)
        : copyOf(editor.data, request.key, name);
    const key = { section, id };
    editor.apply(`adding of ${name}`, createEntry(editor.data, key, fields, tribe));
    if (then) then(key.id);
    else editor.open(key);
  }
</script>

<RequestDialog
  title={request.dialog === 'new'
    ? `Add a ${formOf(section).noun}`
    : `Duplicate ${editor.nameOf(request.key)}`}
  verb="Add"
  fault={name ? idFault(data, { section, id }) : undefined}
  onsubmit={create}
  oncancel={() => then?.(undefined)}
>
  <Field label="Name"><input class="input" required maxlength="200" bind:value={name} /></Field>
  <Field label="Id" hint="Files and scripts know it by this.">
    <input class="input" required spellcheck="false" bind:value={id} />
  </Field>
  {#if request.dialog === 'new' && section === 'buildings'}
    <Field label="Makes" hint="It gets a recipe for this ware, and joins the tribe's buildings.">
      <Select label="Makes" options={products} bind:value={makes} />
    </Field>
  {/if}
</RequestDialog>
