<!-- One value of mod.json. What the schema refuses stays in the box, with the reason, and out of the file. -->
<script lang="ts">
  import { type Manifest, manifestSchema } from '../../engine/mod/schema/manifest';
  import { capitalized } from '../../engine/util/words';
  import { mod } from '../mod/open-mod.svelte';
  import Field from '../ui/Field.svelte';
  import { MANIFEST } from './publish.svelte';

  interface Props {
    key: Exclude<keyof Manifest, 'format' | 'dependencies'>;
    label: string;
    hint?: string;
    placeholder?: string;
    /** A list is typed with commas. */
    kind?: 'line' | 'paragraph' | 'list';
    /** The id of a `datalist`. */
    list?: string;
  }
  let { key, label, hint, placeholder, kind = 'line', list }: Props = $props();

  let typed = $state<string>();
  let fault = $state<string>();
  const stored = $derived([mod.manifest?.[key] ?? []].flat().join(', '));

  function type({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }): void {
    typed = currentTarget.value;
    const text = typed.trim();
    const value = text === '' ? undefined : kind === 'list' ? text.split(/\s*,\s*/).filter(Boolean) : text;
    const issue = manifestSchema.shape[key].safeParse(value).error?.issues[0];
    fault = issue && (value === undefined ? 'it cannot be empty' : issue.message);
    if (!issue) mod.editJson(MANIFEST, [key], value);
  }

  const attributes = $derived({
    class: 'input',
    value: typed ?? stored,
    placeholder,
    readonly: mod.readOnly,
    'aria-invalid': fault !== undefined,
    oninput: type,
    onblur: () => (typed = fault ? typed : undefined),
  });
</script>

<div class={{ faulty: fault }}>
  <Field {label} hint={fault ? `${capitalized(fault)}.` : hint}>
    {#if kind === 'paragraph'}<textarea rows="2" {...attributes}></textarea>{:else}<input
        {list}
        spellcheck="false"
        {...attributes}
      />{/if}
  </Field>
</div>

<style>
  .faulty {
    --border-strong: var(--danger);
    --text-muted: var(--danger);
  }
</style>
