<!-- One field of a sentence. -->
<script lang="ts">
  import { getForm, inWords, type ValueProps } from '../../ui/forms/form';
  import Value from '../../ui/forms/Value.svelte';
  import Pick from './Pick.svelte';

  /** With `isEmptyNothing`, leaving it out means none, where it usually means any. */
  let { isEmptyNothing, ...props }: ValueProps & { isEmptyNothing: boolean } = $props();

  const form = getForm();
  const { shape, value, path, label, optional } = $derived(props);
  const key = $derived(String(path.at(-1)));
  const shown = $derived(value ?? shape.default);
  const options = $derived.by(() => {
    if (shape.enum)
      return shape.enum.map((one) => ({ id: String(one), name: inWords(String(one)).toLowerCase() }));
    return shape.type === 'string' ? form.support.options?.(shape, path) : undefined;
  });
  const mayBeEmpty = $derived(
    optional && shape.default === undefined && (key === 'building' || key === 'object'),
  );
</script>

{#if options}
  <Pick
    {label}
    {options}
    id={typeof shown === 'string' ? shown : undefined}
    empty={mayBeEmpty ? (isEmptyNothing ? 'nothing' : `any ${key}`) : undefined}
    creator={form.support.creator?.(shape)}
    showIds={!shape.enum}
    onpick={(id) => form.set(path, id)}
  />
{:else if key === 'on'}
  <Pick
    {label}
    options={['on', 'off'].map((id) => ({ id, name: id }))}
    id={shown ? 'on' : 'off'}
    onpick={(id) => form.set(path, id === 'on')}
  />
{:else}
  <div
    class={{
      wide: (shape.type === 'array' && !shape.prefixItems) || shape.widget === 'paragraph',
      name: shape.pattern,
    }}
  >
    <Value {...props} />
  </div>
{/if}

<style>
  div {
    min-width: 0;
    max-width: 100%;
  }
  .wide {
    flex: 1 0 100%;
  }
  .name {
    width: 130px;
  }
  div:not(.wide) :global(input[type='number']) {
    width: 68px;
  }
</style>
