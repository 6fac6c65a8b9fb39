<!-- All that lies over the view of one game: the selection, what is being placed, alerts and sounds. -->
<script lang="ts">
  import type { Realm } from '../../engine/lab/inspect/realm';
  import { NONE } from '../../engine/map/lattice';
  import type { Command } from '../../engine/sim/commands/command';
  import { commands } from '../shell/commands.svelte';
  import { REFUSED_COLOR } from '../viewport/color';
  import { stanceOf } from '../viewport/play/walk';
  import type { Ghost, Viewport } from '../viewport/viewport-types';
  import AlertList from './AlertList.svelte';
  import Card from './Card.svelte';
  import EconomyDialog from './economy/EconomyDialog.svelte';
  import type { Game } from './game.svelte';
  import ActionBar from './human/ActionBar.svelte';
  import BuildMenu from './human/BuildMenu.svelte';
  import { gameCommands } from './human/human-commands';
  import { siteCells } from './human/site-overlay';
  import Inspector from './inspector/Inspector.svelte';
  import { lens } from './lens.svelte';
  import { live } from './live.svelte';
  import RouteBanner from './logistics/RouteBanner.svelte';
  import OverlayLayer from './overlays/OverlayLayer.svelte';
  import { listenTo } from './sound/surroundings';

  /** In pixels from the left. */
  const CARD_REACH = 330;

  interface Props {
    game: Game;
    viewport: Viewport;
    hovered: number;
    realm: Realm | undefined;
  }
  let { game, viewport, hovered, realm }: Props = $props();

  const { controls, human, viewer } = $derived(game);
  const { intent, selection } = $derived(controls);

  const place = live(
    () => game,
    'place',
    () => (selection === NONE ? null : [viewer, selection]),
  );
  const plan = live(
    () => game,
    'plan',
    () => {
      const hasAim = hovered !== NONE || (intent?.kind === 'road' && intent.from !== NONE);
      return human !== null && intent && hasAim ? [human, intent, hovered] : null;
    },
  );
  const sites = live(
    () => game,
    'sites',
    () => {
      if (human === null) return null;
      if (intent?.kind === 'build') return [human, intent.type];
      return controls.sitesShown || controls.buildMenuShown ? [human, NONE] : null;
    },
  );
  const route = live(
    () => game,
    'route',
    () => (lens.followed ? [lens.followed.player, lens.followed.tag] : null),
  );
  const fighterNode = $derived.by(() => {
    const { scene, time } = game;
    const unit = controls.fighter && scene.units.get(controls.fighter.id);
    return unit ? stanceOf(scene.map, unit, time).node : NONE;
  });

  /** The card never covers what it is about. */
  const sideFor = (node: number): string => (viewport.locate(node).x < CARD_REACH ? 'right' : 'left');

  function ghostsOf(command: Command, owner: number): Ghost[] {
    if (command.type === 'settle')
      return [{ node: command.node, rotation: 0, type: game.tribeOf(owner).headquarters, owner }];
    if (command.type !== 'build') return [];
    const { building, node, rotation = 0 } = command;
    return [{ node, rotation, type: game.content.buildings.findIndex(({ id }) => id === building), owner }];
  }

  $effect(() => commands.register(...gameCommands(game)));
  $effect(() => listenTo(game, viewport));
  $effect(() => () => (lens.followed = undefined));
  $effect(() => {
    const shown = intent ? plan.now : place.now;
    viewport.setHighlight(
      fighterNode === NONE ? (shown?.outline ?? []) : [fighterNode],
      plan.now?.refusal ? REFUSED_COLOR : undefined,
    );
  });
  $effect(() => {
    const planned = plan.now?.refusal ? [] : (plan.now?.commands ?? []);
    viewport.setGhosts(human === null ? [] : planned.flatMap((command) => ghostsOf(command, human)));
  });
  $effect(() => viewport.setPathPreview((plan.now ?? route.now)?.path ?? [], !plan.now?.refusal));
</script>

{#if place.now}
  {#key place.now.node}<div class={sideFor(place.now.node)}><Inspector {game} place={place.now} /></div>{/key}
{:else if controls.buildMenuShown && realm}
  <div class="left"><Card title="Build"><BuildMenu {game} types={realm.types} /></Card></div>
{/if}
<OverlayLayer {game} {viewport} above={siteCells(sites.now ?? [])} />
{#if route.now}<RouteBanner {game} route={route.now} />{/if}
<AlertList {game} />
{#if human !== null}
  <ActionBar {game} plan={plan.now} />
  {#if controls.economyShown}<EconomyDialog {game} player={human} />{/if}
{/if}

<style>
  div {
    display: contents;
  }
  .right {
    --card-inset: auto 10px;
  }
  /* The keyboard's hint keeps clear of the card. */
  :global(.frame):has(> .left) {
    --view-free: 320px 10px;
  }
  :global(.frame):has(> .right) {
    --view-free: 10px 320px;
  }
</style>
