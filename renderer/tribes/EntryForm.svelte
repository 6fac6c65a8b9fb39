<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import { untrack } from 'svelte';
  import type { JsonObject, JsonPath } from '../../engine/mod/json-file';
  import type { EntryKey } from '../../engine/mod/refactor/mod-data';
  import { SECTIONS } from '../../engine/mod/schema/sections';
  import { mod } from '../mod/open-mod.svelte';
  import ProblemsHere from '../problems/ProblemsHere.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import SchemaForm from '../ui/forms/SchemaForm.svelte';
  import Strip from '../ui/Strip.svelte';
  import { showError } from '../ui/toasts.svelte';
  import { editor } from './editor.svelte';
  import { homeOf, placeOf } from './entry-place';
  import { formSupport } from './form-support';
  import PartValue from './PartValue.svelte';
  import RecipeValue from './RecipeValue.svelte';
  import { formOf } from './sections';

  let { key }: { key: EntryKey } = $props();

  const support = { ...formSupport, editors: { 'recipes[]': RecipeValue, 'parts[]': PartValue } };
  const { data } = $derived(editor);
  const { noun, groups } = $derived(formOf(key.section));
  const isOwn = $derived(data.defines(key));
  const like = $derived(data.like(key));
  const ownPath = $derived(data.ownLayer(key)?.file.path);
  // Their lines are those of the text that was checked, so an edit alone changes nothing here.
  const findings = $derived.by(() => {
    const near = mod.findings.filter(({ file }) => file === `${mod.root}/${ownPath}`);
    if (near.length === 0) return [];
    const place = untrack(() => placeOf(data, key));
    return near.filter(({ line = 0 }) => line >= place.line && line <= place.lastLine);
  });

  function edit(fields: JsonObject, path: JsonPath): void {
    try {
      editor.edit(key, fields, path);
    } catch (error) {
      showError(error);
    }
  }
</script>

<header>
  <CommandButton id="tribes.back" />
  <div class="title">
    <h1 class="page-title truncate">{editor.nameOf(key)}</h1>
    <p class="muted truncate">{noun} <code>{key.id}</code>{like ? `, like ${like}` : ''}</p>
  </div>
  <CommandButton id="tribes.json">JSON</CommandButton>
  <CommandButton id="tribes.duplicate" />
  {#if isOwn}
    <CommandButton id="tribes.rename" />
    <CommandButton id="tribes.delete" />
  {:else}<CommandButton id="tribes.revert" />{/if}
</header>
{#if !isOwn && !mod.readOnly}
  <Strip icon={Layers}>
    This {noun} comes from the mod {homeOf(data, key)}. What you change is kept as an override in {mod.name}.
  </Strip>
{/if}
<div class="scroll">
  <fieldset disabled={mod.readOnly} aria-label="Form of {editor.nameOf(key)}">
    <SchemaForm
      schema={SECTIONS[key.section]}
      value={data.fields(key)}
      {groups}
      inherited={!isOwn || like ? data.inherited(key) : undefined}
      {support}
      onchange={edit}
    />
  </fieldset>
</div>
<ProblemsHere problems={findings} />

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    padding: 5px 8px;
    border-bottom: 1px solid var(--border);
  }
  .title {
    flex: 1;
    min-width: 0;
    padding-left: 4px;
  }
  .title p {
    font-size: var(--text-small);
  }
  code {
    user-select: text;
  }
  .scroll {
    flex: 1;
    /* Or each key would have the panes around it measure the whole form again. */
    contain: strict;
    overflow-y: auto;
  }
  fieldset {
    min-width: 0;
    max-width: 920px;
    margin: 0;
    padding: 14px 8px 40px 20px;
    border: 0;
  }
</style>
