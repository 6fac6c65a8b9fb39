<script lang="ts">
  import { getForm, type ValueProps } from '../../ui/forms/form';
  import { editor } from '../editor.svelte';
  import Pick from './Pick.svelte';

  let { shape, value, path, label }: ValueProps = $props();

  const form = getForm();
  const number = $derived(value ?? shape.default);
</script>

<div class="inline">
  <Pick
    {label}
    options={editor.playerNames.map((name, index) => ({ id: String(index + 1), name }))}
    id={typeof number === 'number' ? String(number) : undefined}
    empty={shape.default === undefined ? 'any player' : undefined}
    onpick={(id) => form.set(path, id && Number(id))}
  />
</div>
