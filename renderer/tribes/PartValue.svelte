<!-- A model's part: one line that says what it is, and opens into its fields. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { objectOf } from '../../engine/mod/json-file';
  import Choice from '../ui/Choice.svelte';
  import Fields from '../ui/forms/Fields.svelte';
  import { getForm, initialValue, inWords, type ValueProps } from '../ui/forms/form';
  import OptionIcon from '../ui/forms/OptionIcon.svelte';
  import Value from '../ui/forms/Value.svelte';
  import { showError } from '../ui/toasts.svelte';
  import { options, pictureOf } from './options.svelte';

  const KINDS = [
    { value: 'shape', label: 'Shape' },
    { value: 'model', label: 'Model' },
    { value: 'file', label: 'glTF' },
    { value: 'parts', label: 'Group' },
  ] as const;
  type Kind = (typeof KINDS)[number]['value'];
  const SHAPE_ONLY = ['size', 'taper', 'sides'];

  let { shape, value, path, label }: ValueProps = $props();

  const form = getForm();
  let open = $state(false);
  const part = $derived(objectOf(value));
  const kind = $derived(KINDS.find((one) => one.value in part)?.value ?? 'shape');
  const keys = $derived(
    {
      shape: ['shape', 'size', 'at', 'color'],
      model: ['model', 'at'],
      file: ['file', 'at', 'scale'],
      parts: ['at'],
    }[kind],
  );
  const more = $derived(
    Object.keys(shape.properties ?? {}).filter(
      (key) => !KINDS.some((one) => one.value === key) && (kind === 'shape' || !SHAPE_ONLY.includes(key)),
    ),
  );
  const title = $derived(
    Array.isArray(part.parts)
      ? `Group of ${part.parts.length}`
      : kind === 'shape'
        ? inWords(String(part.shape))
        : String(part[kind]),
  );
  const notes = $derived(
    [
      Array.isArray(part.size) && part.size.join(' × '),
      part.limb,
      ...['motion', 'mirror', 'repeat'].filter((key) => key in part),
    ]
      .filter(Boolean)
      .join(', '),
  );
  const sign = $derived.by(() => {
    if (kind === 'model') return pictureOf({ section: 'models', id: String(part.model) });
    const paint = typeof part.color === 'string' ? part.color : '';
    return { color: /^#\w{6}$/.test(paint) ? paint : options.paints.find(({ id }) => id === paint)?.color };
  });

  async function become(next: Kind): Promise<void> {
    if (next === kind) return;
    if (next === 'parts') return form.set(path, { parts: [part] });
    const field = shape.properties?.[next] ?? {};
    const first = initialValue(field, form.support) || (await form.support.creator?.(field)?.create());
    const kept = Object.entries(part).filter(([key]) => key !== kind && !SHAPE_ONLY.includes(key));
    if (first) form.set(path, { [next]: first, ...Object.fromEntries(kept) });
  }
</script>

<button
  type="button"
  class="summary"
  aria-expanded={open}
  aria-label="{label}: {title}"
  onclick={() => (open = !open)}
>
  <span class={['arrow', { open }]}><ChevronRight size={14} /></span>
  <span class="sign"><OptionIcon option={sign} size={16} /></span>
  <span class="truncate">{title}</span>
  <small class="muted truncate">{notes}</small>
</button>
{#if open}
  <div class="stack body">
    <div class="inline">
      <Choice
        label="{label}: kind"
        options={KINDS}
        value={kind}
        onchange={(next) => become(next).catch(showError)}
      />
    </div>
    <Fields shape={{ ...shape, required: [kind] }} {value} {path} {label} {keys} {more} />
    {#if kind === 'parts'}
      <Value
        shape={shape.properties?.parts ?? {}}
        value={part.parts}
        path={[...path, 'parts']}
        label="{label}: Part"
      />
    {/if}
  </div>
{/if}

<style>
  .summary {
    display: flex;
    align-items: center;
    gap: 6px;
    width: 100%;
  }
  .arrow,
  .sign {
    display: flex;
    flex: none;
    width: 16px;
  }
  .open {
    rotate: 90deg;
  }
  .body {
    margin-top: 6px;
  }
</style>
