<!-- An object's fields, a row each. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Undo from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import { type JsonObject, type JsonPath, objectOf } from '../../../engine/mod/json-file';
  import { sameJson } from '../../../engine/mod/refactor/set-json';
  import type { Shape } from '../../../engine/mod/schema/shape';
  import IconButton from '../IconButton.svelte';
  import { getForm, initialValue, inWords } from './form';
  import Picker from './Picker.svelte';
  import Value from './Value.svelte';

  /** These need no help text. */
  const PLAIN = ['name', 'description'];

  interface Props {
    shape: Shape;
    value: unknown;
    path: JsonPath;
    /** Always shown. Default: the required ones. */
    keys?: string[];
    /** Shown once they are set, and until then offered by a button. Default: all others, unless `keys` is given. */
    more?: string[];
    /** Put before each field's name for screen readers. */
    label?: string;
    inherited?: JsonObject;
  }
  let { shape, value, path, keys, more, label, inherited }: Props = $props();

  const form = getForm();
  const properties = $derived(shape.properties ?? {});
  const fields = $derived(objectOf(value));
  const always = $derived(keys ?? shape.required ?? []);
  const others = $derived(
    (more ?? (keys ? [] : Object.keys({ ...properties, ...fields }))).filter((key) => !always.includes(key)),
  );
  const shown = $derived([...always, ...others.filter((key) => key in fields)]);
  const titleOf = (key: string): string => properties[key]?.title ?? inWords(key);
  const unset = $derived(others.filter((key) => !(key in fields)).map((id) => ({ id, name: titleOf(id) })));

  function add(key: string): void {
    const first =
      properties[key].type === 'boolean'
        ? !properties[key].default
        : initialValue(properties[key], form.support, [...path, key]);
    form.set([...path, key], first);
  }
</script>

<div class={['fields', { nested: path.length > 0 }]}>
  {#each shown as key (key)}
    {const field = $derived(properties[key] as Shape | undefined)}
    {const title = $derived(titleOf(key))}
    {const name = $derived(label ? `${label}: ${title}` : title)}
    {const place = $derived([...path, key])}
    {const optional = $derived(!shape.required?.includes(key))}
    {const isChanged = $derived(inherited !== undefined && !sameJson(inherited[key], fields[key]))}
    {const isBlock = $derived(
      field?.default === undefined &&
        (field?.properties ?? field?.anyOf ?? field?.additionalProperties ?? field?.prefixItems) !==
          undefined,
    )}
    <div class={['field', { changed: isChanged }]}>
      <span class="name muted" title={field?.description}>{title}</span>
      <div class={['control', { tick: field?.type === 'boolean' }]}>
        {#if field}<Value shape={field} value={fields[key]} path={place} label={name} {optional} />{/if}
        {#if form.flawAt(place)}<p role="alert">{form.flawAt(place)}</p>
        {:else if path.length === 0 && field?.description && !PLAIN.includes(key)}<small class="muted">
            {field.description.replaceAll('`', '')}
          </small>{/if}
      </div>
      {#if isChanged}
        <IconButton label="Revert {name}" icon={Undo} onclick={() => form.set(place, inherited?.[key])} />
      {:else if optional && key in fields && (isBlock || !field || others.includes(key))}
        <IconButton label="Remove {name}" icon={X} onclick={() => form.set(place, undefined)} />
      {/if}
    </div>
  {/each}
  {#if unset.length > 0}
    <div class="more">
      <Picker
        label="Add a setting{label ? ` to ${label}` : ''}"
        options={unset}
        onpick={add}
        look="quiet"
        showIds={false}
      >
        <Plus size={13} />
        <span class="truncate">
          {unset
            .slice(0, 3)
            .map(({ name }) => name)
            .join(', ')}{unset.length > 3 ? '…' : ''}
        </span>
      </Picker>
    </div>
  {/if}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    --name-width: 112px;
  }
  .nested {
    gap: 4px;
    --name-width: 76px;
  }
  .field {
    position: relative;
    display: grid;
    grid-template-columns: var(--name-width) minmax(0, 1fr) auto;
    align-items: start;
  }
  .fields:not(.nested) > .field {
    grid-template-columns: var(--name-width) minmax(0, 1fr) var(--control);
  }
  .name {
    padding: 5px 6px 0 0;
    overflow-wrap: anywhere;
  }
  .changed > .name {
    color: var(--accent);
    font-weight: 600;
  }
  .changed::before {
    position: absolute;
    inset: 0 auto 0 -9px;
    width: 3px;
    border-radius: 2px;
    background: var(--accent);
    content: '';
  }
  .control {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }
  .tick {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 8px;
  }
  small {
    font-size: var(--text-small);
  }
  .more {
    display: flex;
    padding-left: var(--name-width);
  }
</style>
