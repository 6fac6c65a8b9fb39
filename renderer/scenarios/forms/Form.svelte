<!-- The form of what stands at `base` in the shown scenario or campaign. -->
<script lang="ts">
  import type { z } from 'zod';
  import { type JsonObject, type JsonPath, objectOf, valueAt } from '../../../engine/mod/json-file';
  import { mod } from '../../mod/open-mod.svelte';
  import SchemaForm from '../../ui/forms/SchemaForm.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import { editor } from '../editor.svelte';
  import { changed, freeName, listOf } from '../rewrite';
  import { supportAt } from './support';

  interface Props {
    schema: z.ZodType;
    base?: JsonPath;
    groups?: Record<string, string[]>;
    onchange?: (value: JsonObject, path: JsonPath) => void;
  }
  let { schema, base = [], groups, onchange }: Props = $props();

  /** A new or copied step gets a name of its own. */
  function withNamedSteps(sequence: JsonObject): JsonObject {
    const steps = listOf(sequence.steps);
    const names = steps.map(({ name }) => String(name));
    const renamings = steps.flatMap(({ name, type }, at) =>
      name !== '' && names.indexOf(names[at]) === at
        ? []
        : { path: ['steps', at, 'name'], value: freeName(names[at] || String(type), 'step', names) },
    );
    return changed(sequence, renamings);
  }

  function take(value: JsonObject, path: JsonPath): void {
    try {
      if (onchange) onchange(value, path);
      else editor.takeForm(base, path.join() === 'steps' ? withNamedSteps(value) : value, path);
    } catch (error) {
      showError(error);
    }
  }
</script>

<fieldset disabled={mod.readOnly}>
  <SchemaForm
    {schema}
    value={objectOf(valueAt(editor.fields, base))}
    {groups}
    support={supportAt(base)}
    onchange={take}
  />
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  fieldset :global(textarea) {
    min-height: 66px;
  }
</style>
