<!-- Lines over a shared x, with a legend that shows the values under the pointer, or else at the cursor. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type uPlot from 'uplot';
  import { clamp } from '../../engine/util/numbers';
  import { minutesAndSeconds } from '../../engine/util/words';
  import { app } from '../shell/app.svelte';
  import { CHART_COLORS, type ChartData } from './chart-types';

  interface Props extends ChartData {
    /** Written above the chart, and its accessible name. */
    label: string;
    /** Of the plot, in pixels. */
    height?: number;
    /** Whether x is game time in minutes. Otherwise it is a plain number. */
    inMinutes?: boolean;
    fromZero?: boolean;
    formatY?: (y: number) => string;
    /** Marks this x, such as the game's present time. */
    cursor?: number;
    /** Called with the x of a click, or of an arrow key. */
    onseek?: (x: number) => void;
  }
  const plain = (value: number): string =>
    value.toLocaleString('en', {
      notation: Math.abs(value) < 10_000 ? 'standard' : 'compact',
      maximumFractionDigits: Math.abs(value) < 10 ? 2 : 1,
    });
  let {
    label,
    x,
    series,
    height = 130,
    inMinutes = true,
    fromZero = true,
    formatY = plain,
    cursor,
    onseek,
  }: Props = $props();

  let library = $state.raw<typeof import('./chart-plot')>();
  let plot = $state.raw<uPlot>();
  let holder: HTMLElement;
  let legend: HTMLElement;
  let width = $state(0);
  let hovered = $state<number>();

  void import('./chart-plot').then((loaded) => (library = loaded));

  const formatX = (value: number): string => (inMinutes ? minutesAndSeconds : plain)(value);

  /** Leaning toward the text's colour keeps white and black lines visible in both themes. */
  const colors = $derived(
    series.map(
      ({ color }, index) =>
        `color-mix(in srgb, ${color ?? CHART_COLORS[index % CHART_COLORS.length]} 80%, var(--text))`,
    ),
  );
  /** The plot is made anew only when this changes. */
  const look = $derived(
    JSON.stringify([app.dark, colors, series.map(({ dashed, band }) => [dashed, !band])]),
  );
  const atCursor = $derived(
    Math.max(
      0,
      x.findLastIndex((value) => value <= (cursor ?? Infinity)),
    ),
  );
  const read = $derived(Math.min(hovered ?? atCursor, x.length - 1));

  $effect(() => {
    void look;
    if (!library) return;
    const { createPlot } = library;
    const options = { inMinutes, fromZero, formatX, formatY: (y: number) => formatY(y) };
    const made = untrack(() =>
      createPlot(holder, {
        ...options,
        lines: series.map(({ dashed = false, band }, index) => ({
          color: getComputedStyle(legend.querySelectorAll('i')[index]).color,
          dashed,
          hasBand: band !== undefined,
        })),
        onhover: (index) => (hovered = index),
      }),
    );
    plot = made;
    return () => made.destroy();
  });
  $effect(() => {
    if (width > 0) plot?.setSize({ width, height });
  });
  $effect(() => library && plot?.setData(library.columnsOf({ x, series })));
  $effect(() => {
    const span = x[x.length - 1] - x[0];
    const isShown = cursor !== undefined && span > 0;
    const share = isShown ? clamp((cursor - x[0]) / span, 0, 1) : 0;
    plot?.over.style.setProperty('--cursor', `${100 * share}%`);
    plot?.over.classList.toggle('has-cursor', isShown);
  });

  function onclick({ clientX }: MouseEvent): void {
    if (!plot || x.length === 0) return;
    const value = plot.posToVal(clientX - plot.over.getBoundingClientRect().left, 'x');
    onseek?.(clamp(value, x[0], x[x.length - 1]));
  }

  function onkeydown(event: KeyboardEvent): void {
    const steps = { ArrowLeft: atCursor - 1, ArrowRight: atCursor + 1, Home: 0, End: x.length - 1 };
    const target = x[steps[event.key as keyof typeof steps]];
    if (target === undefined) return;
    event.preventDefault();
    onseek?.(target);
  }

  const role = $derived(
    onseek
      ? {
          role: 'slider',
          tabindex: 0,
          'aria-valuemin': x[0],
          'aria-valuemax': x.at(-1),
          'aria-valuenow': x[atCursor] ?? 0,
          'aria-valuetext': formatX(x[atCursor] ?? 0),
          onclick,
          onkeydown,
        }
      : { role: 'img' },
  );
</script>

<figure aria-label={label}>
  <figcaption>
    <span class="truncate">{label}</span>
    {#if read >= 0}<span class="muted numeric">{formatX(x[read])}</span>{/if}
  </figcaption>
  <div
    bind:this={holder}
    bind:clientWidth={width}
    style:height="{height}px"
    aria-label={label}
    {...role}
  ></div>
  <ul bind:this={legend}>
    {#each series as { label: name, values, dashed, band }, index (index)}
      {const [value, low, high] = $derived([values[read], band?.low[read], band?.high[read]])}
      <li>
        <i class={{ dashed }} style:color={colors[index]}></i>
        <span class="muted truncate">{name}</span>
        <b class="numeric">{typeof value === 'number' ? formatY(value) : '–'}</b>
        {#if typeof low === 'number' && typeof high === 'number'}
          <span class="muted numeric">({formatY(low)} to {formatY(high)})</span>
        {/if}
      </li>
    {/each}
  </ul>
</figure>

<style>
  figure {
    min-width: 0;
    margin: 0;
  }
  figcaption {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    font-size: 12px;
  }
  figcaption .truncate,
  b {
    font-weight: 600;
  }
  div {
    overflow: hidden;
  }
  div[role='slider'] {
    cursor: pointer;
  }
  div :global(.u-cursor-x) {
    border-color: var(--text-muted);
  }
  div :global(.has-cursor::after) {
    position: absolute;
    inset: 0 auto 0 var(--cursor);
    width: 2px;
    background: var(--accent);
    content: '';
    translate: -1px;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    font-size: var(--text-small);
  }
  li {
    display: flex;
    align-items: center;
    gap: 5px;
    max-width: 100%;
    white-space: nowrap;
  }
  i {
    flex: none;
    width: 14px;
    border-top: 3px solid;
  }
  .dashed {
    border-top-style: dotted;
  }
</style>
