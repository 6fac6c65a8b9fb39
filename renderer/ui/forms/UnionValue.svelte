<!-- One of several kinds: a choice of the kind, and then what that kind holds. -->
<script lang="ts">
  import { isJsonObject } from '../../../engine/mod/json-file';
  import { branchOf } from '../../../engine/mod/schema/shape';
  import Select from '../Select.svelte';
  import Fields from './Fields.svelte';
  import { asBranch, branchName, getForm, tagOf, type ValueProps } from './form';
  import Value from './Value.svelte';

  let { shape, value, path, label }: ValueProps = $props();

  const form = getForm();
  const branches = $derived(shape.anyOf ?? []);
  const branch = $derived(branchOf(shape, value));
  const tag = $derived(tagOf(branch));
  const head = $derived(tag === undefined ? undefined : branch.properties?.[tag]);
  const others = $derived(Object.keys(branch.properties ?? {}).filter((key) => key !== tag));
  const kinds = $derived(branches.map((one, index) => ({ value: index, label: branchName(one) })));

  function choose(index: number): void {
    if (branches[index] !== branch)
      form.set(path, asBranch(shape, branches[index], value, form.support, path));
  }
</script>

<div class="union">
  <div class="kind" title={branch.description ?? head?.description}>
    <Select label="{label}: kind" options={kinds} value={branches.indexOf(branch)} onchange={choose} />
  </div>
  {#if tag === undefined || !head}
    <div class="head"><Value shape={branch} {value} {path} {label} /></div>
  {:else}
    <div class={['head', { block: head.properties ?? (head.items && !head.items.refers) }]}>
      <Value
        shape={head}
        value={isJsonObject(value) ? value[tag] : undefined}
        path={[...path, tag]}
        {label}
      />
      {#if form.flawAt([...path, tag])}<p role="alert">{form.flawAt([...path, tag])}</p>{/if}
    </div>
    {#if others.length > 0}
      <div class="block">
        <Fields
          shape={branch}
          {value}
          {path}
          {label}
          keys={others.filter((key) => branch.required?.includes(key))}
          more={others}
        />
      </div>
    {/if}
  {/if}
</div>

<style>
  .union {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 4px 6px;
  }
  .kind {
    min-width: 104px;
  }
  .head {
    flex: 1 1 130px;
    min-width: 0;
  }
  .block {
    flex-basis: 100%;
    min-width: 0;
  }
</style>
