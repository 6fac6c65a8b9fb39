<!-- A message as players see it. -->
<script lang="ts">
  import { type JsonObject, objectOf, valueAt } from '../../engine/mod/json-file';
  import { fillIn } from '../../engine/mod/scenario/texts';
  import { mod } from '../mod/open-mod.svelte';
  import Speech from '../playtest/scenario/Speech.svelte';
  import { editor } from './editor.svelte';

  let { message }: { message: JsonObject } = $props();

  const textOf = (value: unknown): string | null => (typeof value === 'string' ? value : null);
  const speaker = $derived(objectOf(valueAt(editor.fields, ['speakers', String(message.speaker)])));
  const shown = $derived({
    speaker: textOf(speaker.name),
    title: textOf(message.title),
    text: fillIn(textOf(message.text) ?? '', objectOf(editor.fields.variables)),
    picture: textOf(message.picture ?? speaker.picture),
    node: null,
    pause: true,
  });
</script>

<figure aria-label="Preview"><Speech content={mod.draft} message={shown} --width="80px" /></figure>

<style>
  figure {
    max-width: 590px;
    margin: 0;
    padding: 12px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--raised);
  }
</style>
