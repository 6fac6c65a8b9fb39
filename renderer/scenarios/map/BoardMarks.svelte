<!-- What the board draws over its map: regions and their names, free plots, the selection and what is being placed. -->
<script lang="ts">
  import { NONE } from '../../../engine/map/lattice';
  import { REFUSED_COLOR } from '../../viewport/color';
  import type { Glyph, OverlayCell, Viewport } from '../../viewport/viewport-types';
  import { editor } from '../editor.svelte';
  import type { Board } from './board.svelte';
  import { courseOf } from './grips';

  const REGION: OverlayCell = { color: '#8a4dff', opacity: 0.5 };
  const PLOT_COLOR = '#f4e27a';

  let { board, viewport }: { board: Board; viewport: Viewport } = $props();

  const { scenario, staged, tool, type, hovered, lattice, landing, drag, stops } = $derived(board);
  const regions = $derived(
    Object.entries(scenario?.regions ?? {})
      .map(([id, { at, radius }]) => ({ id, node: board.nodeOf(at), radius }))
      .filter(({ node }) => node !== NONE),
  );
  const [part, id] = $derived(editor.view.item ?? []);
  const building = $derived(part === 'buildings' ? scenario?.buildings.at(Number(id)) : undefined);
  const road = $derived(part === 'roads' ? scenario?.roads.at(Number(id)) : undefined);
  const isPlacing = $derived(tool === 'building' && type !== undefined && hovered !== NONE);
  const isRefused = $derived(
    isPlacing && type !== undefined && board.plotRefusal(type, hovered) !== undefined,
  );

  const outline = $derived.by((): number[] => {
    if (tool === 'region' && hovered !== NONE) return lattice.disc(drag?.from ?? hovered, board.radius);
    if (tool !== 'select') return [...stops, hovered];
    const region = regions.find((one) => part === 'regions' && one.id === id);
    if (region) return lattice.disc(landing === NONE ? region.node : landing, region.radius);
    return [landing, ...(building ? [building.at] : (road?.path ?? [])).map(board.nodeOf)];
  });

  $effect(() =>
    viewport.setHighlight(
      outline.filter((node) => node !== NONE),
      isRefused ? REFUSED_COLOR : undefined,
    ),
  );
  $effect(() =>
    viewport.setPathPreview(staged && road && board.scene ? courseOf(board.scene, road.path) : []),
  );
  $effect(() => {
    const ghost =
      isPlacing && !isRefused
        ? { node: hovered, building: type?.entry.id, owner: board.player, rotation: 0 }
        : building && landing !== NONE && { ...building, node: landing, owner: building.player - 1 };
    const index = ghost ? board.staged?.game.rules.buildingIndex.get(ghost.building ?? '') : undefined;
    viewport.setGhosts(ghost && index !== undefined ? [{ ...ghost, type: index }] : []);
  });
  $effect(() => {
    const inside = new Set(regions.flatMap(({ node, radius }) => lattice.disc(node, radius)));
    const sought = tool === 'building' && staged && board.scene ? type : undefined;
    const glyph: Glyph | undefined = sought?.entry.size === 'wall' ? 'flag' : sought?.entry.size;
    void board.player;
    viewport.setOverlay((node) => {
      if (sought && !board.plotRefusal(sought, node)) return { glyph, color: PLOT_COLOR };
      return inside.has(node) ? REGION : undefined;
    });
  });

  /** The camera tells of no moves. */
  const follow = (node: number) => (label: HTMLElement) => {
    let frame = requestAnimationFrame(function place() {
      const { x, y } = viewport.locate(node);
      label.style.translate = `calc(${Math.round(x)}px - 50%) calc(${Math.round(y)}px - 50%)`;
      frame = requestAnimationFrame(place);
    });
    return () => cancelAnimationFrame(frame);
  };
</script>

{#each regions as region (region.id)}<span {@attach follow(region.node)}>{region.id}</span>{/each}

<style>
  span {
    position: absolute;
    top: 0;
    left: 0;
    padding: 0 6px;
    border-radius: 9px;
    background: #3b2a63d9;
    color: #fff;
    font-size: 12px;
    pointer-events: none;
    translate: -100% -100%;
  }
</style>
