<script lang="ts">
  import Braces from '@lucide/svelte/icons/braces';
  import FileIcon from '@lucide/svelte/icons/file';
  import FileCode from '@lucide/svelte/icons/file-code';
  import FileMusic from '@lucide/svelte/icons/file-music';
  import FileText from '@lucide/svelte/icons/file-text';
  import Image from '@lucide/svelte/icons/image';
  import MapIcon from '@lucide/svelte/icons/map';
  import Table2 from '@lucide/svelte/icons/table-2';
  import type { ModFile } from '../mod/open-mod.svelte';
  import { problems } from '../problems/problems.svelte';

  const GLYPHS = {
    script: FileCode,
    table: Table2,
    data: Braces,
    text: FileText,
    map: MapIcon,
    picture: Image,
    sound: FileMusic,
    binary: FileIcon,
  };

  let { file }: { file: ModFile } = $props();

  const Glyph = $derived(GLYPHS[file.kind]);
  const worst = $derived(problems.byFile[file.file]?.[0].severity);
</script>

<span class="sign" data-kind={file.kind}><Glyph size={15} /></span>
<span class={['name truncate', worst]}>{file.name}</span>
{#if file.dirty}<span class="dot" role="img" aria-label="unsaved" title="Unsaved"></span>{/if}

<style>
  .sign {
    display: flex;
    color: var(--text-muted);
  }
  [data-kind='table'] {
    color: var(--good);
  }
  [data-kind='data'] {
    color: var(--accent);
  }
  .name {
    flex: 1;
  }
  .error {
    color: var(--danger);
  }
  .warning {
    color: var(--warning);
  }
  .dot {
    color: var(--text);
  }
</style>
