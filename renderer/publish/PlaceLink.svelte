<script lang="ts">
  import { mod } from '../mod/open-mod.svelte';
  import { showError } from '../ui/toasts.svelte';

  let { file, line }: { file: string; line: number } = $props();
</script>

<button type="button" class="link" onclick={() => mod.reveal({ file, line }).catch(showError)}>
  {mod.label(file)}:{line}
</button>

<style>
  button {
    font-size: 12px;
  }
</style>
