<script lang="ts">
  import { mod } from '../mod/open-mod.svelte';
  import { showError } from '../ui/toasts.svelte';

  let { file, line }: { file: string; line: number } = $props();
</script>

<button type="button" onclick={() => mod.reveal({ file, line }).catch(showError)}>
  {mod.label(file)}:{line}
</button>

<style>
  button {
    color: var(--accent);
    font-size: 12px;
    text-align: left;
  }
  button:hover {
    text-decoration: underline;
  }
</style>
