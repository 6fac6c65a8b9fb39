<!-- The control that suits a shape. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Button from '../Button.svelte';
  import Choice from '../Choice.svelte';
  import Select from '../Select.svelte';
  import ColorValue from './ColorValue.svelte';
  import Fields from './Fields.svelte';
  import { getForm, initialValue, inWords, type ValueProps } from './form';
  import IdList from './IdList.svelte';
  import IdValue from './IdValue.svelte';
  import ListValue from './ListValue.svelte';
  import RecordValue from './RecordValue.svelte';
  import TypedValue from './TypedValue.svelte';
  import UnionValue from './UnionValue.svelte';
  import Value from './Value.svelte';

  const MOST_SIDE_BY_SIDE = 5;
  const UNSET = '';

  let props: ValueProps = $props();

  const form = getForm();
  const { shape, value, path, label, optional } = $derived(props);
  const shown = $derived(value ?? shape.default);
  const Editor = $derived(
    form.support.editors?.[typeof path.at(-1) === 'number' ? `${path.at(-2)}[]` : String(path.at(-1))],
  );
  const picks = (part: typeof shape | false | undefined): boolean =>
    !!part && part.type === 'string' && !part.enum && form.support.options?.(part, path) !== undefined;
  const unsetLabel = $derived(shape.description?.includes('Default:') ? 'Default' : 'None');
  const choices = $derived([
    ...(optional && shape.default === undefined ? [{ value: UNSET, label: unsetLabel }] : []),
    ...(shape.enum ?? []).map((one) => ({ value: one, label: inWords(String(one)) })),
  ]);
  const choose = (one: string | number): void => form.set(path, one === UNSET ? undefined : one);
</script>

{#if Editor}<Editor {...props} />
{:else if shape.const !== undefined || shape.type === 'null'}<!-- Nothing to choose. -->
{:else if shape.widget === 'color' || shape.widget === 'paint'}<ColorValue {...props} />
{:else if shape.enum}
  <div class="inline">
    {#if choices.length <= MOST_SIDE_BY_SIDE}
      <Choice {label} options={choices} value={(shown ?? UNSET) as string} onchange={choose} />
    {:else}
      <div class="select">
        <Select {label} options={choices} value={(shown ?? UNSET) as string} onchange={choose} />
      </div>
    {/if}
  </div>
{:else if shape.type === 'boolean'}
  <div class="inline">
    <input
      type="checkbox"
      aria-label={label}
      checked={shown === true}
      onchange={({ currentTarget }) => form.set(path, currentTarget.checked)}
    />
  </div>
{:else if picks(shape)}<IdValue {...props} />
{:else if shape.type === 'string' || shape.type === 'number' || shape.type === 'integer'}
  <TypedValue {shape} {value} {label} {optional} onchange={(typed) => form.set(path, typed)} />
{:else if picks(shape.items)}<IdList {...props} value={shown} />
{:else if shape.propertyNames}<RecordValue {...props} value={shown} />
{:else if shape.type === 'array' && !shape.prefixItems}<ListValue {...props} value={shown} />
{:else if shown === undefined && value !== null}
  <div class="inline">
    <Button
      icon={Plus}
      aria-label="Add {label}"
      onclick={() => form.set(path, initialValue(shape, form.support, path))}
    >
      Add
    </Button>
  </div>
{:else if shape.anyOf}<UnionValue {...props} value={shown ?? null} />
{:else if shape.prefixItems}
  {const items = $derived<unknown[]>(Array.isArray(shown) ? shown : [])}
  <div class="inline tuple">
    {#each shape.prefixItems as item, index (index)}
      {const name = $derived(`${label} ${'xyz'[index] ?? index + 1}`)}
      {#if item.type === 'number' || item.type === 'integer'}
        <TypedValue
          shape={item}
          value={items[index]}
          label={name}
          onchange={(typed) => form.set(path, items.toSpliced(index, 1, typed))}
        />
      {:else}<Value shape={item} value={items[index]} path={[...path, index]} label={name} />{/if}
    {/each}
  </div>
{:else}<Fields {shape} value={shown} {path} {label} />{/if}

<style>
  input {
    margin: 0;
  }
  .select {
    width: 160px;
  }
  .tuple {
    --number-width: 72px;
  }
</style>
