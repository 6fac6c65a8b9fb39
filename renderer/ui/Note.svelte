<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  const GLYPHS = { good: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

  let { kind, children, action }: { kind: keyof typeof GLYPHS; children: Snippet; action?: Snippet } =
    $props();

  const Glyph = $derived(GLYPHS[kind]);
</script>

<div role={kind === 'danger' ? 'alert' : 'status'} style:color="var(--{kind})">
  <Glyph size={16} />
  <p>{@render children()}</p>
  {@render action?.()}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px 8px 6px 10px;
    border-left: 3px solid;
    border-radius: var(--radius);
    background: var(--hover);
  }
  p {
    flex: 1;
    overflow-wrap: anywhere;
    user-select: text;
  }
  p,
  div > :global(button) {
    color: var(--text);
  }
</style>
