<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import FileCode from '@lucide/svelte/icons/file-code';
  import Table2 from '@lucide/svelte/icons/table-2';
  import type { ScriptFile } from './script-file.svelte';
  import { scripts } from './scripts.svelte';

  let { file }: { file: ScriptFile } = $props();

  const Glyph = $derived(file.readOnly ? BookOpen : { table: Table2, script: FileCode }[file.kind]);
  const faulty = $derived(scripts.problems.some((problem) => problem.file === file.path));
</script>

<span class="sign {file.kind}"><Glyph size={15} /></span>
<span class={['name truncate', { faulty }]}>{file.name}</span>
{#if file.differsFromShipped}<span
    class="changed"
    role="img"
    aria-label="differs from shipped"
    title="Differs from the shipped file"
  >
    M
  </span>{/if}
{#if file.dirty}<span class="dirty" role="img" aria-label="unsaved" title="Unsaved"></span>{/if}

<style>
  .sign {
    display: flex;
    color: var(--text-muted);
  }
  .table {
    color: var(--good);
  }
  .name {
    flex: 1;
  }
  .faulty {
    color: var(--danger);
  }
  .changed {
    color: var(--accent);
    font-size: 11px;
    font-weight: 700;
  }
  .dirty {
    flex: none;
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--text);
  }
</style>
