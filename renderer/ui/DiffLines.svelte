<!-- The lines of a unified diff. -->
<script lang="ts">
  const MAX_LINES = 300;

  let { lines, maxHeight }: { lines: string[]; maxHeight?: string } = $props();
</script>

<div style:max-height={maxHeight}>
  {#each lines.slice(0, MAX_LINES) as line, at (at)}<pre data-sign={line[0]}>{line}</pre>{/each}
  {#if lines.length > MAX_LINES}<pre data-sign="@">And {lines.length - MAX_LINES} more lines.</pre>{/if}
</div>

<style>
  div {
    display: grid;
    margin: 2px 0 8px;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--editor);
    user-select: text;
  }
  pre {
    margin: 0;
    padding: 0 8px;
    font: 11.5px/1.6 var(--font-code);
  }
  [data-sign='+'] {
    background: color-mix(in srgb, var(--good) 16%, transparent);
  }
  [data-sign='-'] {
    background: var(--danger-soft);
  }
  [data-sign='@'] {
    color: var(--text-muted);
  }
</style>
