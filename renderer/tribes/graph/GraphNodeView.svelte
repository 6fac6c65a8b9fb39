<script lang="ts">
  import { type Node, type NodeProps, useViewport } from '@xyflow/svelte';
  import type { GraphNode } from '../../../engine/mod/production/graph';
  import OptionIcon from '../../ui/forms/OptionIcon.svelte';
  import { editor } from '../editor.svelte';
  import { pictureOf } from '../options.svelte';
  import { production } from './graph-state.svelte';
  import { ICON_ONLY_WIDTH } from './layout';

  /** Pictures take time to draw, and from further away they are specks. */
  const PICTURE_ZOOM = 0.3;

  let { data, width }: NodeProps<Node<{ node: GraphNode }>> = $props();

  const viewport = useViewport();
  const isNear = $derived(viewport.current.zoom > PICTURE_ZOOM);
  const { node } = $derived(data);
  const isBuilding = $derived(node.section === 'buildings');
  const count = $derived(production.counts.get(node.key));
</script>

<button
  class={{ building: isBuilding, dimmed: production.chain?.has(node.key) === false }}
  aria-label={node.name}
  aria-pressed={production.picked === node.key}
  title={node.name}
  onclick={() => (production.picked = node.key)}
  ondblclick={() => editor.open(node)}
>
  <OptionIcon option={isNear ? pictureOf(node) : undefined} size={isBuilding ? 26 : 20} />
  {#if width !== ICON_ONLY_WIDTH}<span class="truncate">{node.name}</span>{/if}
  {#if count}<span class="count numeric">×{count}</span>{/if}
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 4px;
    width: 100%;
    height: 100%;
    padding: 0 4px;
    border: 1px solid var(--border);
    border-radius: 13px;
    background: var(--panel);
    color: var(--text);
    line-height: 1.15;
    text-align: left;
    pointer-events: all;
  }
  .building {
    padding: 0 3px;
    border-color: var(--border-strong);
    border-radius: 6px;
    background: var(--raised);
    font-weight: 600;
  }
  button:hover,
  button[aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .dimmed {
    opacity: 0.28;
  }
  .count {
    position: absolute;
    top: -9px;
    right: -8px;
    padding: 1px 5px;
    border-radius: 8px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 12px;
  }
</style>
