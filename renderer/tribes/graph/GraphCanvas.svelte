<script lang="ts">
  import Calculator from '@lucide/svelte/icons/calculator';
  import Maximize from '@lucide/svelte/icons/maximize';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Search from '@lucide/svelte/icons/search';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { SvelteFlow, useSvelteFlow, ViewportPortal } from '@xyflow/svelte';
  import '@xyflow/svelte/dist/base.css';
  import { tick } from 'svelte';
  import type { GraphLink, ProductionGraph } from '../../../engine/mod/production/graph';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Picker from '../../ui/forms/Picker.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import Toolbar from '../../ui/Toolbar.svelte';
  import { editor } from '../editor.svelte';
  import { pictureOf } from '../options.svelte';
  import { production } from './graph-state.svelte';
  import GraphNodeView from './GraphNodeView.svelte';
  import { type Layout, layOut, pathOf, sized, type SizedNode } from './layout';

  const MARGIN = 16;
  const LARGEST_FIT = 1.25;
  const KINDS = ['flow', 'option', 'renews'] as const;
  const nodeTypes = { entry: GraphNodeView };

  let { graph }: { graph: ProductionGraph } = $props();

  const flow = useSvelteFlow();
  let isolate = $state(false);
  let layout = $state.raw<Layout>();
  let busy = $state(true);
  const { chain, pickedNode } = $derived(production);

  // As text, so that an edit of a number lays nothing out again.
  const structure = $derived.by(() => {
    const shows = (key: string): boolean => !isolate || !chain || chain.has(key);
    const links = graph.links.filter(({ from, to }) => shows(from) && shows(to));
    return JSON.stringify({
      nodes: sized({ nodes: graph.nodes.filter(({ key }) => shows(key)), links }),
      links,
    });
  });

  $effect(() => {
    const { nodes, links } = JSON.parse(structure) as { nodes: SizedNode[]; links: GraphLink[] };
    const job = new AbortController();
    busy = true;
    layOut(nodes, links, job.signal)
      .then(async (done) => {
        [layout, busy] = [done, false];
        await tick();
        await fitAll();
      })
      .catch(showError);
    return () => job.abort();
  });

  const nodes = $derived(
    graph.nodes.flatMap((node) => {
      const box = layout?.boxes.get(node.key);
      return box
        ? [
            {
              id: node.key,
              type: 'entry',
              position: { x: box.x, y: box.y },
              width: box.width,
              height: box.height,
              handles: [],
              data: { node },
            },
          ]
        : [];
    }),
  );

  /** All links of a kind are one path, which stays quick however many there are. */
  function linesOf(kind: (typeof KINDS)[number], lit: boolean): string {
    const isLit = (from: string, to: string): boolean =>
      chain !== undefined && chain.has(from) && chain.has(to);
    const routes =
      layout?.routes.filter((route) => route.kind === kind && isLit(route.from, route.to) === lit) ?? [];
    return routes.map(({ points }) => pathOf(points)).join('');
  }

  async function fitAll(): Promise<void> {
    const { x, y, width, height } = flow.getNodesBounds(nodes);
    await flow.fitBounds(
      { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN },
      { padding: 0 },
    );
    if (flow.getZoom() > LARGEST_FIT) await flow.setZoom(LARGEST_FIT);
  }

  function find(key: string): void {
    production.picked = key;
    const box = layout?.boxes.get(key);
    if (box && !isolate) void flow.setCenter(box.x + box.width / 2, box.y, { zoom: 1 });
  }
</script>

<Toolbar label="Graph tools">
  <Picker
    label="Find in the graph"
    options={graph.nodes.map((node) => ({ id: node.key, name: node.name, ...pictureOf(node) }))}
    showIds={false}
    onpick={find}
  >
    <Search size={14} /><span class={['truncate', { muted: !pickedNode }]}>
      {pickedNode?.name ?? 'Find a ware or building'}
    </span>
  </Picker>
  {#if pickedNode}
    <Button variant="quiet" icon={Pencil} onclick={() => editor.open(pickedNode)}>Edit</Button>
    {#if pickedNode.section !== 'buildings'}
      <Button
        variant="quiet"
        icon={Calculator}
        onclick={() =>
          (production.targets = [{ id: pickedNode.id, perHour: production.targets.at(0)?.perHour ?? 1 }])}
      >
        Calculate
      </Button>
    {/if}
    <Checkbox label="Only its chain" bind:checked={isolate} />
  {:else}<small class="muted">Click to light up a chain, double-click to edit.</small>{/if}
  <span class="spacer"></span>
  <IconButton label="Zoom out" icon={ZoomOut} onclick={() => flow.zoomOut()} />
  <IconButton label="Zoom in" icon={ZoomIn} onclick={() => flow.zoomIn()} />
  <IconButton label="Show the whole graph" icon={Maximize} onclick={fitAll} />
</Toolbar>
<section aria-label="Production graph" aria-busy={busy}>
  <SvelteFlow
    {nodes}
    {nodeTypes}
    minZoom={0.04}
    initialViewport={{ x: 0, y: 0, zoom: 0.1 }}
    nodesDraggable={false}
    nodesConnectable={false}
    nodesFocusable={false}
    elementsSelectable={false}
    zoomOnDoubleClick={false}
    deleteKey={null}
    onpaneclick={() => (production.picked = undefined)}
  >
    <ViewportPortal target="back">
      <svg class={{ dimmed: chain }} aria-hidden="true">
        {#each [false, true] as lit (lit)}
          {#each KINDS as kind (kind)}<path class={[kind, { lit }]} d={linesOf(kind, lit)} />{/each}
        {/each}
      </svg>
    </ViewportPortal>
  </SvelteFlow>
  <p class="muted">
    {#if busy}Laying out…
    {:else if nodes.length === 0}No building of this tribe has a recipe.
    {:else}Dashed: one of several will do<br />Dotted: replants or restocks{/if}
  </p>
</section>

<style>
  section {
    position: relative;
    flex: 1;
    min-height: 0;
    --xy-background-color: var(--editor);
    --xy-attribution-background-color: transparent;
  }
  svg {
    position: absolute;
    overflow: visible;
    pointer-events: none;
  }
  path {
    fill: none;
    stroke: var(--text-muted);
    stroke-width: 1.2;
  }
  .option {
    stroke-dasharray: 6 3;
  }
  .renews {
    stroke: var(--good);
    stroke-dasharray: 2 3;
  }
  .dimmed path {
    opacity: 0.2;
  }
  .dimmed .lit {
    opacity: 1;
    stroke: var(--accent);
    stroke-width: 1.8;
  }
  p {
    position: absolute;
    top: 6px;
    left: 10px;
    font-size: var(--text-small);
    pointer-events: none;
  }
  section :global(.svelte-flow__attribution a) {
    color: var(--text-muted);
  }
</style>
