<script lang="ts">
  import CodeXml from '@lucide/svelte/icons/code-xml';
  import { mod } from '../mod/open-mod.svelte';
  import Button from '../ui/Button.svelte';
  import { showError } from '../ui/toasts.svelte';
  import { editor } from './editor.svelte';

  const { script } = $derived(editor.fields);
</script>

{#if typeof script === 'string'}
  <Button icon={CodeXml} onclick={() => mod.reveal({ file: script }).catch(showError)}>
    Open the script
  </Button>
{/if}
