<!-- The 3D view of the open map: it follows the edits, and hands the pointer to the chosen tool. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { NONE } from '../../engine/map/lattice';
  import { Symmetry } from '../../engine/map/symmetry';
  import { app } from '../shell/app.svelte';
  import { commands } from '../shell/commands.svelte';
  import StatusItem from '../shell/StatusItem.svelte';
  import { draftWorthRules } from '../tables/worth-tables';
  import ViewportCanvas from '../viewport/Viewport.svelte';
  import type { Viewport, ViewportPointer } from '../viewport/viewport-types';
  import { clipboard } from './clipboard.svelte';
  import { mapCommands } from './map-commands';
  import type { MapDocument } from './map-document.svelte';
  import { overviewCommand } from './overview';
  import Legend from './overlays/Legend.svelte';
  import { OVERLAYS } from './overlays/overlays';
  import { type Create, ShownOverlay } from './overlays/shown-overlay.svelte';
  import { worthOverlay } from './overlays/worth-overlay';
  import NodeFacts from './panels/NodeFacts.svelte';
  import { pickUp } from './tools/eyedropper';
  import { axesOf, withImages } from './tools/symmetry-view';
  import { IDLE, nextToolState, type ToolInput } from './tools/tool-state';
  import { TOOLS } from './tools/tools';
  import type { Workbench } from './workbench.svelte';

  const REST_DELAY_MILLISECONDS = 280;
  const REST_REPEAT_MILLISECONDS = 70;
  const WARNING_COLOR = '#e8604c';

  interface Props {
    document: MapDocument;
    bench: Workbench;
    viewport?: Viewport;
  }
  let { document, bench, viewport = $bindable() }: Props = $props();

  let toolState = $state.raw(IDLE);
  let node = $state(NONE);
  let triangle = $state(NONE);
  let shift = $state(false);

  const editor = $derived(document.editor);
  const { models, assets } = $derived(app.content);
  const tool = $derived(TOOLS[bench.tool]);
  const symmetry = $derived(new Symmetry(editor.map, document.symmetry));
  const context = $derived({
    editor,
    desk: document,
    clipboard,
    content: app.content,
    options: bench.options,
    random: Math.random,
    putDown: () => bench.putDown(),
  });
  // The pointer may last have been seen over a larger map.
  const hovers = $derived(node !== NONE && Math.max(node, triangle >> 1) < editor.lattice.size);
  const preview = $derived.by(() => {
    if (!hovers) return undefined;
    // Only a tool that works by triangle looks again while the pointer stays by one node.
    const aim = {
      node,
      shift,
      get triangle() {
        return triangle;
      },
    };
    const own = tool.preview({ ...context, editor: document.live }, aim);
    return tool.isSingle ? { ...own, outline: undefined } : withImages(own, symmetry);
  });
  const { outline, ghost } = $derived({ outline: preview?.outline, ghost: preview?.ghost });
  const selection = $derived(bench.tool === 'select' ? document.selection : []);

  const painted = $derived(bench.tool === 'resources' ? bench.options.resource : undefined);
  const worthRules = $derived(bench.overlay === 'worth' ? draftWorthRules() : undefined);
  const shown = new ShownOverlay(() => {
    const [content, kind, rules, resource] = [app.content, bench.overlay, worthRules, painted];
    const create: Create | undefined = rules
      ? (editing) => worthOverlay(editing, content, rules)
      : kind && ((editing) => OVERLAYS[kind].create(editing, content, resource));
    return create && { editor, create };
  });
  const { overlay } = $derived(shown);
  const details = $derived(hovers && document.live ? overlay?.detailsAt?.(node) : undefined);

  function feed(input: ToolInput): void {
    toolState = nextToolState(toolState, input, tool, context);
  }

  function onpointer(event: ViewportPointer): void {
    node = event.type === 'leave' ? NONE : event.node;
    shift = event.shift;
    triangle = event.triangle;
    const aim = { node, triangle, shift };
    if (event.type === 'down' && event.alt && node !== NONE) pickUp(context, aim);
    else feed({ type: event.type, ...aim });
  }

  function onkey(event: KeyboardEvent): void {
    shift = event.shiftKey;
    if (event.key !== 'Escape' || event.type !== 'keydown' || event.defaultPrevented) return;
    bench.options.movingPlayer = undefined;
    if (toolState.name === 'dragging') feed({ type: 'cancel' });
    else if (document.jobs.current) return;
    else if (bench.tool === 'paste') bench.putDown();
    else document.selection = [];
  }

  $effect(() => commands.register(...mapCommands(document, bench, () => feed({ type: 'finish' }))));

  $effect(() => commands.register(overviewCommand(document, () => viewport)));

  $effect(() => {
    const view = viewport;
    if (!view) return;
    toolState = IDLE;
    // A change of the palette brings a new editor. Other changes of the mods leave the picture alone.
    void [models, assets];
    view.showMap(
      editor.map,
      untrack(() => app.content),
    );
    return editor.onChange(({ nodes, parts }) => {
      if (parts.has('starts') || parts.has('harbours') || parts.has('animals')) view.markersChanged();
      view.nodesChanged(nodes);
      view.overlayChanged(untrack(() => shown.follow({ nodes, parts })));
    });
  });

  // The view keeps its camera for a map of the same size, which suits only a reload of the same file.
  let last = untrack(() => document);
  $effect(() => {
    const next = document;
    untrack(() => {
      if (next !== last && (next.file === null || next.file !== last.file))
        viewport?.focusNode(next.map.starts.find((start) => start !== NONE) ?? NONE);
    });
    last = next;
  });

  $effect(() => viewport?.setOverlay(overlay?.cellAt));
  $effect(() => viewport?.setContours(overlay?.hasContours ?? false));
  $effect(() => viewport?.setGrid(bench.grid));
  $effect(() => viewport?.setSelection(selection));
  $effect(() => viewport?.setHighlight(preview?.nodes ?? [], preview?.warning && WARNING_COLOR));
  $effect(() => viewport?.setPathPreview(outline ?? [], !untrack(() => preview?.warning)));
  $effect(() => viewport?.setTint(ghost));
  $effect(() => viewport?.setAxes(axesOf(symmetry)));

  // Starts over whenever the pointer reaches another node.
  $effect(() => {
    const rest = toolState.name === 'dragging' && toolState.gesture.rest;
    if (!rest) return;
    const repeat = (): void => {
      rest();
      timer = setTimeout(repeat, REST_REPEAT_MILLISECONDS);
    };
    let timer = setTimeout(repeat, REST_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onkeydown={onkey} onkeyup={onkey} />

<ViewportCanvas bind:viewport leftDragPans={bench.tool === 'look'} {onpointer} />
{#if overlay}<Legend {overlay} {details} />{/if}

<StatusItem workspace="map">
  {#if preview?.warning}
    <span class="warning">{preview.warning}</span>
  {:else if bench.options.movingPlayer !== undefined}
    Click where player {bench.options.movingPlayer + 1} should start. Escape cancels.
  {:else}
    {tool.hint}
  {/if}
</StatusItem>
<StatusItem workspace="map" side="right">
  {#if hovers}<NodeFacts {document} {node} />{/if}
</StatusItem>

<style>
  .warning {
    color: var(--danger);
  }
</style>
