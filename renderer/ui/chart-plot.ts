import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { ChartData } from './chart-types';

const MINUTE_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1200, 3000, 6000, 12_000, 60_000, 600_000];
const BAND_OPACITY = '18%';

export interface PlotOptions {
  /** Resolved, since a canvas knows no tokens. */
  lines: { color: string; dashed: boolean; hasBand: boolean }[];
  inMinutes: boolean;
  fromZero: boolean;
  formatX: (x: number) => string;
  formatY: (y: number) => string;
  onhover: (index: number | undefined) => void;
}

/** The lines come first, then the high and low edge of each band. */
export function columnsOf({ x, series }: ChartData): uPlot.AlignedData {
  const edges = series.flatMap(({ band }) => (band ? [band.high, band.low] : []));
  return [x, ...series.map(({ values }) => values), ...edges] as uPlot.AlignedData;
}

export function createPlot(holder: HTMLElement, options: PlotOptions): uPlot {
  const { lines, inMinutes, fromZero, formatX, formatY, onhover } = options;
  const style = getComputedStyle(holder);
  const axis = (format: (value: number) => string): uPlot.Axis => ({
    // uPlot scales only whole numbers to the display.
    font: `11px ${style.fontFamily}`,
    stroke: style.getPropertyValue('--text-muted'),
    grid: { stroke: style.getPropertyValue('--border'), width: 1 },
    ticks: { show: false },
    gap: 4,
    values: (_, splits) => splits.map(format),
  });
  const banded = lines.filter(({ hasBand }) => hasBand);
  const edge = (): uPlot.Series => ({ width: 0, points: { show: false } });
  return new uPlot(
    {
      width: holder.clientWidth,
      height: holder.clientHeight,
      padding: [8, 14, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false, y: false }, points: { show: false } },
      scales: {
        x: { time: false },
        y: fromZero ? { range: (_, min, max) => [Math.min(0, min), max > 0 ? max * 1.05 : 1] } : {},
      },
      axes: [
        { ...axis(formatX), size: 20, space: 52, ...(inMinutes ? { incrs: MINUTE_STEPS } : {}) },
        { ...axis(formatY), size: 40, space: 26 },
      ],
      series: [
        {},
        ...lines.map(({ color, dashed }) => ({
          stroke: color,
          width: 1.75,
          dash: dashed ? [5 * devicePixelRatio, 3 * devicePixelRatio] : undefined,
          points: { show: (plot: uPlot): boolean => plot.data[0].length === 1, fill: color },
        })),
        ...banded.flatMap(() => [edge(), edge()]),
      ],
      bands: banded.map(({ color }, index) => ({
        series: [lines.length + 2 * index + 1, lines.length + 2 * index + 2],
        fill: `color-mix(in srgb, ${color} ${BAND_OPACITY}, transparent)`,
      })),
      hooks: { setCursor: [(plot): void => onhover(plot.cursor.idx ?? undefined)] },
    },
    undefined,
    holder,
  );
}
