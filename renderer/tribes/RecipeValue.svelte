<!-- A recipe, in its short form or as steps. -->
<script lang="ts">
  import { objectOf } from '../../engine/mod/json-file';
  import { asShortForm, asSteps } from '../../engine/mod/refactor/recipe-forms';
  import Fields from '../ui/forms/Fields.svelte';
  import { getForm, type ValueProps } from '../ui/forms/form';
  import Value from '../ui/forms/Value.svelte';

  let { shape, value, path, label }: ValueProps = $props();

  const form = getForm();
  const recipe = $derived(objectOf(value));
  const hasSteps = $derived('steps' in recipe);
  const other = $derived(hasSteps ? asShortForm(recipe) : asSteps(recipe));
</script>

<div class="stack">
  {#if hasSteps}
    <Value
      shape={shape.properties?.steps ?? {}}
      value={recipe.steps}
      path={[...path, 'steps']}
      label="{label}: Step"
    />
  {/if}
  <Fields
    {shape}
    {value}
    {path}
    {label}
    keys={hasSteps ? [] : ['inputs', 'time', 'outputs']}
    more={['when']}
  />
  {#if other}
    <button
      type="button"
      class="picker quiet"
      aria-label="{label}: {hasSteps ? 'short form' : 'write as steps'}"
      onclick={() => form.set(path, other)}
    >
      {hasSteps ? 'Use the short form' : 'Write as steps, for map work or training'}
    </button>
  {/if}
</div>

<style>
  button {
    justify-self: end;
    height: 20px;
    margin-top: -4px;
  }
</style>
