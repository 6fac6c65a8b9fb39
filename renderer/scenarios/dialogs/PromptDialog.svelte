<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { type Prompt, prompting } from './prompt.svelte';

  let { prompt }: { prompt: Prompt } = $props();

  let text = $derived(prompt.text ?? '');
  const fault = $derived(text.trim() === '' ? undefined : prompt.faultOf?.(text.trim()));

  function close(answer?: string): void {
    prompt.resolve(answer);
    prompting.prompt = undefined;
  }
</script>

<Dialog
  bind:open={() => true, () => close()}
  title={prompt.title}
  verb={prompt.verb ?? 'Create'}
  ready={fault === undefined && text.trim() !== ''}
  {fault}
  onsubmit={() => close(text.trim())}
>
  <Field label={prompt.label} hint={prompt.hint}>
    <input class="input" required maxlength={prompt.most ?? 200} bind:value={text} />
  </Field>
</Dialog>
