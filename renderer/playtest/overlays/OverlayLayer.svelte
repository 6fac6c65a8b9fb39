<!-- Paints the chosen overlay and the sites of the open decision on the view, with a legend. -->
<script lang="ts">
  import type { Area } from '../../../engine/lab/inspect/fields';
  import { NONE } from '../../../engine/map/lattice';
  import Legend from '../../map/overlays/Legend.svelte';
  import { commands } from '../../shell/commands.svelte';
  import { confine, ROW_STEP } from '../../viewport/surface';
  import type { Viewport } from '../../viewport/viewport-types';
  import type { Game } from '../game.svelte';
  import { lens } from '../lens.svelte';
  import { live } from '../live.svelte';
  import { chosenWare } from '../wares';
  import { CellOverlay, type Cells } from './cell-overlay';
  import { overlayCommands } from './overlay-commands';
  import { paintDrawing, paintSearchMap, paintSigns, paintTraffic, paintWorth, rankCells } from './paintings';

  /** Fields are worked out only around the view, and no further than this. */
  const MAX_RADIUS = 72;
  const AREA_STEP = 8;
  const REST_MILLISECONDS = 1000;

  /** `above` lies over everything else. */
  let { game, viewport, above }: { game: Game; viewport: Viewport; above: Cells } = $props();

  let centre = $state(0);
  let radius = $state(0);

  const { lattice, selected, stockShown } = $derived(game);
  const area = $derived<Area>({ centre, radius });
  const ware = $derived(chosenWare(game));
  const isField = $derived(lens.overlay === 'worth' || lens.overlay === 'searchMap');
  const drawingTitle = $derived(lens.overlay?.match(/^drawing:(.*)/s)?.[1]);

  const of = (): Game => game;
  const worth = live(
    of,
    'worth',
    () => (lens.overlay === 'worth' ? [selected, area] : null),
    REST_MILLISECONDS,
  );
  const search = live(
    of,
    'searchMap',
    () => (lens.overlay === 'searchMap' ? [selected, area] : null),
    REST_MILLISECONDS,
  );
  const agent = live(of, 'agent', () => (drawingTitle === undefined ? null : [selected]), REST_MILLISECONDS);
  const traffic = live(of, 'traffic', () => (lens.overlay === 'traffic' ? [stockShown] : null));
  const signs = live(of, 'signs', () =>
    lens.overlay === 'signs' && ware !== NONE && game.setup.router !== 'table' ? [stockShown, ware] : null,
  );

  const painting = $derived.by(() => {
    const drawing = agent.now?.drawings.find(({ title }) => title === drawingTitle);
    if (drawing) return paintDrawing(lattice, drawing);
    if (worth.now) return paintWorth(worth.now);
    if (search.now) return paintSearchMap(lattice, search.now);
    if (traffic.now) return paintTraffic(traffic.now);
    return (
      signs.now && paintSigns(signs.now, game.content.wares[ware].name, game.setup.router === 'messenger')
    );
  });
  const whose = $derived(game.nameOf(traffic.now || signs.now ? stockShown : selected));
  const overlay = $derived(new CellOverlay(viewport));

  function followView(): void {
    const { x, z, distance } = viewport.getCamera();
    const { width, height, wrapX, wrapY } = lattice;
    const roughly = (steps: number): number => Math.round(steps / AREA_STEP) * AREA_STEP;
    centre = lattice.nodeAt(confine(roughly(x), width, wrapX), confine(roughly(z / ROW_STEP), height, wrapY));
    radius = Math.min(MAX_RADIUS, Math.ceil(distance / AREA_STEP + 2) * AREA_STEP);
  }

  $effect(() => {
    if (!isField) return;
    followView();
    const timer = setInterval(followView, REST_MILLISECONDS / 2);
    return () => clearInterval(timer);
  });
  $effect(() => {
    const ranks = rankCells(lattice, lens.decision?.options ?? [], lens.decision?.node);
    overlay.show(new Map([...(painting?.cells ?? []), ...ranks, ...above]));
  });
  $effect(() => commands.register(...overlayCommands(game)));
</script>

{#if painting}
  <Legend
    overlay={{ ...painting, title: `${painting.title} · ${whose}` }}
    onclose={() => (lens.overlay = undefined)}
  />
{/if}
