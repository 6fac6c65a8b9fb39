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

export { CHART_COLORS } from '../../engine/lab/chart-colors';
