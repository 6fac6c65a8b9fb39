<!-- A form for any zod schema of an object. It holds no state: each edit gives `onchange` the whole new value. -->
<script lang="ts">
  import type { z } from 'zod';
  import type { JsonObject, JsonPath } from '../../../engine/mod/json-file';
  import { fitSchema } from '../../../engine/mod/schema-flaws';
  import { shapeOf } from '../../../engine/mod/schema/shape';
  import Fields from './Fields.svelte';
  import { type FormSupport, setForm, withValue } from './form';

  interface Props {
    schema: z.ZodType;
    /** As it is written in its file, without defaults. It may be faulty. */
    value: JsonObject;
    onchange: (value: JsonObject, path: JsonPath) => void;
    /** Headings, each with its fields. Fields in no group are not shown. Default: all, under no heading. */
    groups?: Record<string, string[]>;
    /** What `value` overrides. Fields that differ are marked, and can be reverted. */
    inherited?: JsonObject;
    support?: FormSupport;
  }
  let { schema, value, onchange, groups, inherited, support = {} }: Props = $props();

  const shape = $derived(shapeOf(schema));
  const flaws = $derived(fitSchema(schema, value).flaws ?? []);
  const sections = $derived(Object.entries(groups ?? { '': Object.keys(shape.properties ?? {}) }));
  const strays = $derived(Object.keys(value).filter((key) => !shape.properties?.[key]));

  setForm({
    get support() {
      return support;
    },
    set: (path, changed) => onchange(withValue(value, path, changed) as JsonObject, path),
    flawAt: (path) => flaws.find((flaw) => flaw.path.join() === path.join())?.message,
  });
</script>

<div class="form">
  {#each flaws.filter(({ path }) => path.length === 0) as { message } (message)}
    <p role="alert">{message}</p>
  {/each}
  {#if strays.length > 0}<Fields {shape} {value} path={[]} keys={strays} />{/if}
  {#each sections as [title, keys] (title)}
    <section aria-label={title || undefined}>
      {#if title}<h3 class="heading">{title}</h3>{/if}
      <Fields {shape} {value} path={[]} {keys} {inherited} />
    </section>
  {/each}
</div>

<style>
  .form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 18px;
  }
  h3 {
    margin-bottom: 8px;
    padding-bottom: 4px;
    border-bottom: 1px solid var(--border);
  }
  .form :global([role='alert']) {
    font-size: 12px;
  }
  .form :global(.inline) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
    min-width: 0;
    min-height: var(--control);
  }
  /* A long row of chips is easier to scan in columns. */
  .form :global(.inline.many) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
  }
  .form :global(.many .chip .content) {
    flex-wrap: nowrap;
  }
  .form :global(.stack) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
</style>
