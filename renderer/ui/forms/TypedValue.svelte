<!-- A number or a text. What the schema refuses is explained, and not passed on. -->
<script lang="ts">
  import type { Shape } from '../../../engine/mod/schema/shape';

  interface Props {
    shape: Shape;
    value: unknown;
    label: string;
    optional?: boolean;
    /** Tells of the text when the field is left, and not at each key. */
    lazy?: boolean;
    onchange: (value: string | number | undefined) => void;
  }
  let { shape, value, label, optional = false, lazy = false, onchange }: Props = $props();

  const isText = $derived(shape.type === 'string');
  const given = $derived(typeof value === 'string' || typeof value === 'number' ? value : undefined);
  let typed = $derived(given);
  let waiting: { next: typeof given; timer: ReturnType<typeof setTimeout> } | undefined;
  let fault = $derived((void given, ''));

  function faultOf(field: HTMLInputElement | HTMLTextAreaElement): string {
    if (isText && field.value !== '' && !new RegExp(shape.pattern ?? '').test(field.value))
      return 'Use lower-case letters, digits, "_" and "-", and start with a letter.';
    const { exclusiveMinimum = -Infinity } = shape;
    if (field.value !== '' && Number(field.value) <= exclusiveMinimum)
      return `It must be above ${exclusiveMinimum}.`;
    return field.validationMessage;
  }

  function take({ currentTarget: field }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }): void {
    fault = faultOf(field);
    if (fault) return;
    clearTimeout(waiting?.timer);
    const next =
      field.value === '' ? (optional ? undefined : '') : isText ? field.value : Number(field.value);
    // The key shows first, and keys that come faster than edits are made become one edit.
    waiting = { next, timer: setTimeout(passOn) };
    if (lazy) passOn();
  }

  function passOn(): void {
    if (!waiting) return;
    const { next, timer } = waiting;
    clearTimeout(timer);
    waiting = undefined;
    onchange(next);
  }

  const common = $derived({
    class: ['input', { invalid: fault }],
    'aria-label': label,
    'aria-invalid': fault !== '',
    required: !optional && (!isText || Boolean(shape.minLength ?? shape.pattern)),
    maxlength: shape.maxLength,
    placeholder:
      typeof shape.default === 'number' || typeof shape.default === 'string' ? String(shape.default) : '',
    [lazy ? 'onchange' : 'oninput']: take,
    onblur: passOn,
    // A shortcut, such as the one that saves, may follow.
    onkeydown: ({ key }: KeyboardEvent) => ['Control', 'Meta', 'Enter'].includes(key) && passOn(),
  });
</script>

<div class={{ number: !isText }}>
  {#if shape.widget === 'paragraph'}<textarea {...common} rows="2" bind:value={typed}></textarea>
  {:else if isText}<input {...common} spellcheck="false" bind:value={typed} />
  {:else}
    <input
      {...common}
      type="number"
      min={shape.minimum}
      max={shape.maximum}
      step={shape.type === 'integer' ? 1 : 'any'}
      bind:value={typed}
    />
    {#if shape.unit}<span class="muted">{shape.unit}</span>{/if}
  {/if}
  {#if fault}<p role="alert">{fault}</p>{/if}
</div>

<style>
  .number {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
  }
  .number input {
    width: var(--number-width, 84px);
    padding-right: 2px;
    font-variant-numeric: tabular-nums;
  }
  textarea {
    display: block;
  }
  .invalid {
    border-color: var(--danger);
  }
</style>
