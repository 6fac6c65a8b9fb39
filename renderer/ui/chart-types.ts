/** One for each x. Null leaves a gap. */
export type ChartValues = readonly (number | null)[];

export interface ChartSeries {
  label: string;
  values: ChartValues;
  /** Any CSS colour, tokens included. Without one, series take the chart's own colours in turn. */
  color?: string;
  dashed?: boolean;
  /** An interval, shaded around the line. */
  band?: { low: ChartValues; high: ChartValues };
}

export interface ChartData {
  /** Ascending. */
  x: readonly number[];
  series: readonly ChartSeries[];
}

/** Okabe and Ito's colours, which stay apart under every kind of colour blindness. */
export const CHART_COLORS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#8a8a8a'];
