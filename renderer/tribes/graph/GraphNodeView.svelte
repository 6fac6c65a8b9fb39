<script lang="ts">
  import type { Node, NodeProps } from '@xyflow/svelte';
  import type { GraphNode } from '../../../engine/mod/production/graph';
  import OptionIcon from '../../ui/forms/OptionIcon.svelte';
  import { editor } from '../editor.svelte';
  import { pictureOf } from '../options.svelte';
  import { production } from './graph-state.svelte';

  let { data }: NodeProps<Node<{ node: GraphNode }>> = $props();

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
  <OptionIcon option={pictureOf(node)} size={isBuilding ? 32 : 20} />
  <span class="name">{node.name}</span>
  {#if count}<span class="count numeric">×{count}</span>{/if}
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 4px;
    width: 100%;
    height: 100%;
    padding: 0 6px;
    border: 1px solid var(--border);
    border-radius: 13px;
    background: var(--panel);
    color: var(--text);
    line-height: 1.15;
    text-align: left;
    pointer-events: all;
  }
  .building {
    padding: 0 4px;
    border-color: var(--border-strong);
    border-radius: 6px;
    background: var(--raised);
    font-weight: 600;
  }
  .name {
    max-height: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .building .name {
    white-space: normal;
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
    top: -7px;
    right: -5px;
    padding: 1px 5px;
    border-radius: 8px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 12px;
  }
</style>
