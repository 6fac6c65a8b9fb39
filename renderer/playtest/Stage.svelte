<!-- The 3D view of a game, and all that lies over it. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { type Snippet, untrack } from 'svelte';
  import { NONE } from '../../engine/map/lattice';
  import { TICKS_PER_SECOND } from '../../engine/sim/time';
  import CommandButton from '../shell/CommandButton.svelte';
  import StatusItem from '../shell/StatusItem.svelte';
  import ViewFrame from '../ui/ViewFrame.svelte';
  import Minimap from '../viewport/Minimap.svelte';
  import type { Viewport, ViewportPointer } from '../viewport/viewport-types';
  import ViewportCanvas from '../viewport/Viewport.svelte';
  import type { Game } from './game.svelte';
  import HoverCard from './HoverCard.svelte';
  import { live } from './live.svelte';
  import { isTaken, nodeMeant } from './node-meant';
  import { side } from './panels/side.svelte';
  import { playCommand } from './play-commands';
  import PlayLayer from './PlayLayer.svelte';
  import { playtest } from './playtest.svelte';
  import { fighterMeant } from './why/fighter-meant';

  /** Near enough to see what carriers hold. */
  const START_DISTANCE = 21;

  /** The children lie over the view. */
  let { game, children }: { game: Game; children?: Snippet } = $props();

  let viewport = $state.raw<Viewport>();
  let hovered = $state(NONE);
  let pointer = $state.raw({ x: 0, y: 0 });

  const { controls } = $derived(game);
  const realm = live(
    () => game,
    'realm',
    () => (game.human === null ? null : [game.human]),
  );

  const ticksPerSecond = $derived.by(() => {
    const { paused, running, speed } = playtest;
    if (paused || !running) return 0;
    return TICKS_PER_SECOND * (speed === 'top' ? (game.actualSpeed ?? 0) : speed);
  });

  $effect(() => {
    const [view, shown] = [viewport, game];
    if (!view) return;
    untrack(() => {
      view.showScene(shown.scene, shown.content);
      if (!shown.isRestart) view.focusNode(shown.startOf(shown.selected), START_DISTANCE);
    });
    shown.onSceneChange = (changes) => view.sceneChanged(changes);
    shown.onFocus = (node) => view.focusNode(node);
  });

  $effect(() => {
    if (game.look > 0) untrack(() => viewport?.showScene(game.scene, game.content));
  });

  $effect(() => {
    // A scene that is shown anew has a clock of its own.
    void game.look;
    viewport?.setClock(game.time, ticksPerSecond);
  });

  const meant = (node: number): number =>
    viewport ? nodeMeant(game.scene, game.content, viewport.getCamera(), node) : node;

  function onpointer({ type, node, shift, cursorAt }: ViewportPointer): void {
    pointer = cursorAt ?? pointer;
    hovered = type === 'leave' ? NONE : node;
    if (type !== 'up' || node === NONE) return;
    if (controls.intent) return controls.click(node, shift);
    const { scene, human } = game;
    const spot = meant(node);
    // On bare ground, a near miss counts too.
    const fighter = fighterMeant(game, node, spot === node && !isTaken(scene, node));
    controls.select(fighter && human === null ? NONE : spot);
    controls.fighter = fighter;
    if (fighter && human === null) side.show('why');
    if (human === null && scene.owners[node] !== NONE) game.selected = scene.owners[node];
  }
</script>

<ViewFrame role="presentation" onpointermove={({ clientX: x, clientY: y }) => (pointer = { x, y })}>
  <ViewportCanvas bind:viewport label="Game" leftDragPans {onpointer} />
  {#snippet corner()}<Minimap {viewport} />{/snippet}
  {#key game}{#if viewport}<PlayLayer {game} {viewport} {hovered} realm={realm.now} />{/if}{/key}
  {#if hovered !== NONE && !controls.intent}<HoverCard {game} node={meant(hovered)} {...pointer} />{/if}
  {@render children?.()}
  {#if game.failure}
    <div class="banner failure popup" role="alert">
      <CircleAlert size={20} color="var(--danger)" />
      {game.failure}<CommandButton id={playCommand()} variant="primary">Play again</CommandButton>
    </div>
  {:else if game.outcome}
    <div class="banner outcome popup" role="status">{game.outcome}</div>
  {/if}
</ViewFrame>

<StatusItem workspace="playtest">
  Drag to pan · scroll to zoom · middle-drag to turn · click anything to see its state
</StatusItem>
<StatusItem workspace="playtest" side="right">Seed {game.setup.seed}</StatusItem>

<style>
  .banner {
    position: absolute;
    /* Alerts and objectives lie along the top. */
    bottom: 56px;
    left: 50%;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 12px;
    width: max-content;
    max-width: 90%;
    padding: 8px 12px;
    translate: -50%;
  }
  .failure {
    bottom: 50%;
    z-index: 4;
    padding: 12px 16px;
    border-top: 3px solid var(--danger);
  }
  .outcome {
    padding: 14px 32px;
    border-top: 3px solid var(--accent);
    font-size: 22px;
    font-weight: 600;
    pointer-events: none;
  }
</style>
