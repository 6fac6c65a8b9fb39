<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import type { JsonObject, JsonPath } from '../../engine/mod/json-file';
  import type { EntryKey } from '../../engine/mod/refactor/mod-data';
  import { SECTIONS } from '../../engine/mod/schema/sections';
  import { mod } from '../mod/open-mod.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import SchemaForm from '../ui/forms/SchemaForm.svelte';
  import { showError } from '../ui/toasts.svelte';
  import { editor } from './editor.svelte';
  import { placeOf } from './entry-place';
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
  const home = $derived(mod.mods.find(({ id }) => id === data.layers(key)[0].file.modId)?.name);
  const findings = $derived.by(() => {
    const path = data.ownLayer(key)?.file.path;
    const near = mod.findings.filter(({ file }) => file === `${mod.root}/${path}`);
    if (near.length === 0) return [];
    const place = placeOf(data, key);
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
    <h1 class="truncate">{editor.nameOf(key)}</h1>
    <p class="muted truncate">{noun} <code>{key.id}</code>{like ? `, like ${like}` : ''}</p>
  </div>
  <CommandButton id="tribes.json">JSON</CommandButton>
  <CommandButton id="tribes.duplicate" />
  {#if isOwn}
    <CommandButton id="tribes.rename" />
    <CommandButton id="tribes.delete" />
  {:else}<CommandButton id="tribes.revert" />{/if}
</header>
<div class="scroll">
  <fieldset disabled={mod.readOnly} aria-label="Form of {editor.nameOf(key)}">
    {#if !isOwn && !mod.readOnly}
      <p class="note muted">
        This {noun} comes from {home}. What you change is kept as an override in {mod.name}.
      </p>
    {/if}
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
{#if findings.length > 0}
  <ul aria-label="Problems of this entry">
    {#each findings as finding, index (index)}
      <li>
        <button class={finding.severity} onclick={() => mod.reveal(finding)}>
          <CircleAlert size={15} /><span>
            {finding.message} <br /><span class="muted">{finding.suggestion}</span>
          </span>
        </button>
      </li>
    {/each}
  </ul>
{/if}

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
  h1 {
    font: 600 20px/1.15 var(--font-display);
  }
  .title p {
    font-size: var(--text-small);
  }
  code {
    font-family: var(--font-code);
    user-select: text;
  }
  .scroll {
    flex: 1;
    overflow-y: auto;
  }
  fieldset {
    min-width: 0;
    max-width: 920px;
    margin: 0;
    padding: 14px 8px 40px 20px;
    border: 0;
  }
  .note {
    margin: 0 var(--control) 12px 0;
    padding: 5px 10px;
    border-radius: var(--radius);
    background: var(--accent-soft);
    font-size: 12px;
  }
  ul {
    flex: none;
    max-height: 25%;
    padding: 4px 12px;
    overflow-y: auto;
    border-top: 1px solid var(--border);
  }
  li button {
    display: flex;
    gap: 7px;
    padding: 3px 0;
    color: var(--warning);
    font-size: 12px;
    text-align: left;
  }
  li .error {
    color: var(--danger);
  }
</style>
