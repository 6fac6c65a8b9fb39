<!-- The ruler of one run, with its markers and the playhead. -->
<script lang="ts">
  import type { Marker } from '../../../engine/lab/history/timeline-types';
  import { minutes, seconds, TICKS_PER_SECOND } from '../../../engine/sim/time';
  import { clamp } from '../../../engine/util/numbers';
  import { showError } from '../../ui/toasts.svelte';
  import { clockText } from '../format';
  import type { Game } from '../game.svelte';
  import { playtest } from '../playtest.svelte';
  import { goToMarker, MARKER_LOOKS, markerText, shownMarkers } from './markers';
  import { endOf, headOf } from './moves';
  import { roundStep, spanFor } from './scale';

  const MARKER_PIXELS = 11;
  const LABEL_PIXELS = 70;
  const MOST_NAMED = 6;
  const KEYS: Partial<Record<string, number>> = {
    ArrowLeft: -seconds(10),
    ArrowRight: seconds(10),
    ArrowDown: -seconds(10),
    ArrowUp: seconds(10),
    PageDown: -minutes(2),
    PageUp: minutes(2),
  };
  const KINDS = Object.keys(MARKER_LOOKS);

  let { game }: { game: Game } = $props();

  let width = $state(1);
  /** Where the user has put the playhead, until the game is there. */
  let wanted = $state<number>();
  let pointed = $state<number>();

  const { timeline } = $derived(game);
  const end = $derived(endOf(game));
  const span = $derived(spanFor(end));
  const head = $derived(Math.min(wanted ?? headOf(game), end));
  const second = $derived(Math.floor(head / TICKS_PER_SECOND));
  const percent = (ticks: number): string => `${(100 * ticks) / span}%`;

  const labels = $derived.by(() => {
    const step = roundStep((span * LABEL_PIXELS) / width);
    return Array.from({ length: Math.ceil(span / step - 0.5) }, (_, index) => index * step);
  });

  const clusters = $derived.by(() => {
    const found: Marker[][] = [];
    for (const marker of shownMarkers(game)) {
      const last = found.at(-1);
      if (last && ((marker.time - last[0].time) / span) * width < MARKER_PIXELS) last.push(marker);
      else found.push([marker]);
    }
    return found.map((markers) => ({
      chief: markers.reduce((a, b) => (KINDS.indexOf(b.kind) < KINDS.indexOf(a.kind) ? b : a)),
      text: [
        ...markers.slice(0, MOST_NAMED).map((marker) => markerText(game, marker)),
        ...(markers.length > MOST_NAMED ? [`and ${markers.length - MOST_NAMED} more`] : []),
      ].join('\n'),
    }));
  });

  /** One jump is under way at a time, so the view keeps up however fast the pointer moves. */
  async function scrubTo(tick: number): Promise<void> {
    const isUnderWay = wanted !== undefined;
    wanted = clamp(tick, timeline.start, end);
    if (isUnderWay) return;
    for (let reached; reached !== wanted;) await playtest.seek((reached = wanted)).catch(showError);
    wanted = undefined;
  }

  function tickAt(event: PointerEvent & { currentTarget: HTMLElement }): number {
    const share = (event.clientX - event.currentTarget.getBoundingClientRect().left) / width;
    return seconds(Math.round((Math.max(0, share) * span) / TICKS_PER_SECOND));
  }

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    void scrubTo(tickAt(event));
  }

  function onpointermove(event: PointerEvent & { currentTarget: HTMLElement }): void {
    pointed = Math.min(tickAt(event), end);
    if (event.currentTarget.hasPointerCapture(event.pointerId)) void scrubTo(pointed);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = KEYS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    void scrubTo(head + step);
  }
</script>

<div class="scrubber" bind:clientWidth={width}>
  <div class="markers">
    {#each clusters as { chief, text }, index (index)}
      <!-- The keyboard reaches markers through the commands for the next and the previous one. -->
      <button
        tabindex="-1"
        style:left={percent(chief.time)}
        style:color={MARKER_LOOKS[chief.kind].color}
        title={text}
        aria-label={markerText(game, chief)}
        onclick={() => goToMarker(game, chief).catch(showError)}
      >
        {MARKER_LOOKS[chief.kind].sign}
      </button>
    {/each}
  </div>
  <div
    class="track"
    role="slider"
    tabindex="0"
    aria-label="Timeline"
    aria-valuemin={Math.floor(timeline.start / TICKS_PER_SECOND)}
    aria-valuemax={Math.floor(end / TICKS_PER_SECOND)}
    aria-valuenow={second}
    aria-valuetext={clockText(seconds(second))}
    {onpointerdown}
    {onpointermove}
    onpointerleave={() => (pointed = undefined)}
    {onkeydown}
  >
    <div class="known" style:width={percent(end)}></div>
    <div class="played" style:width={percent(head)}></div>
    {#if timeline.start > 0}<div class="closed" style:width={percent(timeline.start)}></div>{/if}
    {#if timeline.run?.parent}<div class="fork" style:left={percent(timeline.run.branchedAt)}></div>{/if}
    {#each labels as tick (tick)}
      <span class="label numeric" style:left={percent(tick)}>{clockText(tick).slice(0, -3)}</span>
    {/each}
    <div class="head" style:left={percent(head)}></div>
    {#if pointed !== undefined}
      <span class="pointed popup numeric" style:left="clamp(20px, {percent(pointed)}, 100% - 20px)">
        {clockText(pointed)}
      </span>
    {/if}
  </div>
</div>

<style>
  .scrubber {
    margin: 0 12px 8px;
  }
  .markers,
  .track {
    position: relative;
  }
  .markers > *,
  .track > * {
    position: absolute;
  }
  .markers {
    height: 14px;
  }
  button {
    width: 12px;
    font-size: 10px;
    font-weight: 700;
    line-height: 14px;
    translate: -50%;
  }
  button:hover {
    scale: 1.35;
  }
  .track {
    height: 20px;
    border-radius: 3px;
    background: var(--hover);
    outline-offset: 1px;
    cursor: ew-resize;
    touch-action: none;
  }
  .track > div,
  .label {
    height: 100%;
    border-radius: 3px;
  }
  .known {
    background: var(--pressed);
  }
  .played {
    background: var(--accent-soft);
  }
  .closed {
    background: repeating-linear-gradient(-45deg, var(--panel) 0 3px, transparent 3px 6px);
  }
  .track > .fork {
    border-left: 2px dotted var(--good);
    border-radius: 0;
  }
  .label {
    padding-left: 4px;
    border-left: 1px solid var(--border-strong);
    border-radius: 0;
    font-size: 10.5px;
    line-height: 20px;
  }
  .track > .head {
    top: -2px;
    width: 4px;
    height: calc(100% + 4px);
    background: var(--accent);
    box-shadow: 0 0 0 1px var(--panel);
    translate: -50%;
  }
  .pointed {
    bottom: 26px;
    padding: 1px 6px;
    font-size: var(--text-small);
    translate: -50%;
    pointer-events: none;
  }
</style>
