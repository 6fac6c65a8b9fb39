<!-- An event, a condition, an action or a step, as a sentence with controls for its blanks. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import X from '@lucide/svelte/icons/x';
  import { objectOf } from '../../../engine/mod/json-file';
  import { branchOf } from '../../../engine/mod/schema/shape';
  import { capitalized } from '../../../engine/util/words';
  import { asBranch, getForm, initialValue, inWords, type ValueProps } from '../../ui/forms/form';
  import Picker from '../../ui/forms/Picker.svelte';
  import Blank from './Blank.svelte';
  import CountValue from './CountValue.svelte';
  import { summaryOf, TOPICS, wordsOf } from './wording';

  const COUNT = ['atLeast', 'atMost'];
  const EXTRA_NAMES: Partial<Record<string, string>> = {
    not: 'The opposite',
    in: 'In',
    radius: 'Within',
    message: 'Saying',
    ifSkipped: 'If a playtest skips it',
  };

  let { shape, value, path, label }: ValueProps = $props();

  const form = getForm();
  const topic = $derived(path.at(-1) === 'when' ? 'event' : TOPICS[String(path.at(-2))]);
  const fields = $derived(objectOf(value));
  const properties = $derived(branchOf(shape, value).properties ?? {});
  const required = $derived(branchOf(shape, value).required ?? []);
  const words = $derived(
    wordsOf(topic, String(fields.type)).filter(
      ({ kind, text }) => kind !== 'field' || text === 'count' || text in properties,
    ),
  );
  const extras = $derived(
    Object.keys(properties).filter(
      (key) =>
        key !== 'type' &&
        !COUNT.includes(key) &&
        !words.some(({ kind, text }) => kind === 'field' && text === key),
    ),
  );
  const isSet = (key: string): boolean => (key === 'not' ? fields.not === true : key in fields);
  const nameOf = (key: string): string => EXTRA_NAMES[key] ?? inWords(key);
  const unset = $derived(extras.filter((key) => !isSet(key)).map((id) => ({ id, name: nameOf(id) })));
  const kinds = $derived(
    (shape.anyOf ?? []).map((kind, index) => ({
      id: String(index),
      name: capitalized(summaryOf(topic, String(kind.properties?.type.const))),
    })),
  );
  const flaws = $derived(
    Object.keys({ ...properties, ...fields }).flatMap((key) => {
      const flaw = form.flawAt([...path, key]);
      return flaw ? (fields[key] === '' ? `The ${key} is missing.` : `${inWords(key)}: ${flaw}`) : [];
    }),
  );

  function add(key: string): void {
    const field = properties[key];
    const first =
      field.type === 'boolean' ? !field.default : initialValue(field, form.support, [...path, key]);
    form.set([...path, key], first);
  }
</script>

{#snippet blank(key: string)}
  <Blank
    shape={properties[key]}
    value={fields[key]}
    path={[...path, key]}
    label="{label}: {inWords(key).toLowerCase()}"
    optional={!required.includes(key)}
    isEmptyNothing={fields.type === 'setObjects'}
  />
{/snippet}
{#snippet drop(key: string)}
  <button
    type="button"
    class="picker quiet drop"
    aria-label="Remove {label}: {nameOf(key)}"
    onclick={() => form.set([...path, key], undefined)}
  >
    <X size={12} />
  </button>
{/snippet}

<div class="sentence">
  {#if isSet('not')}<strong>it is not so that</strong>{@render drop('not')}{/if}
  {#each words as { kind, text }, index (`${index}/${text}`)}
    {#if kind === 'verb'}
      <Picker
        label="{label}: kind"
        options={kinds}
        look="bare"
        showIds={false}
        onpick={(at) => form.set(path, asBranch(shape, shape.anyOf![Number(at)], value, form.support, path))}
      >
        <span class="verb" title={properties.type.description}>{text}</span><ChevronDown size={12} />
      </Picker>
    {:else if kind === 'text'}<span>{text}</span>
    {:else if text === 'count'}<CountValue {fields} {path} {label} />
    {:else}{@render blank(text)}{/if}
  {/each}
  {#each extras.filter((key) => key !== 'not' && isSet(key)) as key (key)}
    {const { type, description } = $derived(properties[key])}
    <!-- A single value stays on the line of its name. -->
    <div class={type === 'array' ? 'loose' : 'sentence'}>
      <span class="muted" title={description}>{nameOf(key).toLowerCase()}</span>
      {#if type === 'array'}{@render drop(key)}{@render blank(key)}
      {:else}{@render blank(key)}{@render drop(key)}{/if}
    </div>
  {/each}
  {#if unset.length > 0}
    <Picker label="{label}: more" options={unset} look="quiet" showIds={false} onpick={add}>
      <Ellipsis size={14} />
    </Picker>
  {/if}
</div>
{#each flaws as flaw (flaw)}<p role="alert">{flaw}</p>{/each}

<style>
  .sentence {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
  }
  .loose {
    display: contents;
  }
  .verb,
  strong {
    color: var(--accent);
    font-weight: 600;
  }
  .drop {
    margin-left: -5px;
    padding: 0 3px;
  }
</style>
