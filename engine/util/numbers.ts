export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

export const meanOf = (values: readonly number[]): number =>
  values.length > 0 ? sumOf(values) / values.length : 0;
