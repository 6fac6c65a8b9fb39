<!-- Objectives, messages, speakers, triggers or sequences. -->
<script lang="ts">
  import CodeXml from '@lucide/svelte/icons/code-xml';
  import Copy from '@lucide/svelte/icons/copy';
  import Plus from '@lucide/svelte/icons/plus';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import TextCursor from '@lucide/svelte/icons/text-cursor-input';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { type JsonObject, objectOf } from '../../engine/mod/json-file';
  import { capitalized } from '../../engine/util/words';
  import { mod } from '../mod/open-mod.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { showError } from '../ui/toasts.svelte';
  import { addItem, duplicateItem, removeItem, renameItem, turnIntoScript } from './actions';
  import { editor } from './editor.svelte';
  import Form from './forms/Form.svelte';
  import { summaryOf } from './forms/wording';
  import ItemList from './ItemList.svelte';
  import MessagePreview from './MessagePreview.svelte';
  import { type Part, PARTS } from './parts';
  import type { Problem } from './places';
  import { listOf } from './rewrite';
  import ScriptButton from './ScriptButton.svelte';
  import Sheet from './Sheet.svelte';

  let { part, problems }: { part: Part; problems: Problem[] } = $props();

  const { noun, about, caption, schema, fields } = $derived(PARTS[part]);
  const all = $derived(objectOf(editor.fields[part]));
  const items = $derived(
    Object.keys(all).map((id) => ({ id, name: id, caption: captionOf(objectOf(all[id])) })),
  );
  const id = $derived((items.find((item) => item.id === editor.view.item?.[1]) ?? items.at(0))?.id);
  const disabled = $derived(mod.readOnly);
  const mayBeScripted = $derived(
    editor.fields.script !== undefined && (part === 'triggers' || part === 'sequences'),
  );

  function captionOf(item: JsonObject): string {
    if (typeof item[caption] === 'string') return item[caption];
    if (part === 'triggers') return capitalized(summaryOf('event', String(objectOf(item.when).type)));
    return part === 'sequences' ? `Steps: ${listOf(item.steps).length}` : '';
  }

  function add(): void {
    addItem(part)
      .then((made) => made && editor.show({ item: [part, made] }))
      .catch(showError);
  }
</script>

{#if id === undefined}
  <EmptyState
    icon={ScrollText}
    title="No {part} {mayBeScripted ? 'in the forms' : 'yet'}"
    message={mayBeScripted ? `${about} Those of the script are not listed here.` : about}
  >
    <Button variant="primary" icon={Plus} {disabled} onclick={add}>New {noun}</Button>
    {#if mayBeScripted}<ScriptButton />{/if}
  </EmptyState>
{:else}
  <ItemList {part} {noun} {items} current={id} {problems} onadd={add} />
  {#key id}
    <Sheet title={id}>
      {#snippet actions()}
        {#if part === 'triggers'}
          <Button icon={CodeXml} {disabled} onclick={() => turnIntoScript(id).catch(showError)}>
            Turn into a script
          </Button>
        {/if}
        <IconButton
          label="Rename the {noun}"
          icon={TextCursor}
          {disabled}
          onclick={() => renameItem(part, id).catch(showError)}
        />
        <IconButton
          label="Duplicate the {noun}"
          icon={Copy}
          {disabled}
          onclick={() => duplicateItem(part, id)}
        />
        <IconButton label="Delete the {noun}" icon={Trash} {disabled} onclick={() => removeItem(part, id)} />
      {/snippet}
      {#if part === 'messages'}<MessagePreview message={objectOf(all[id])} />{/if}
      <Form {schema} base={[part, id]} groups={{ '': fields }} />
    </Sheet>
  {/key}
{/if}
