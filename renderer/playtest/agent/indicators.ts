import { scoreText, spelledOut } from '../why/wording';

const MAX_LENGTH = 80;

function textOf(value: unknown): string {
  if (typeof value === 'number') return scoreText(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return String(value.length);
  return (typeof value === 'string' ? value : JSON.stringify(value)).slice(0, MAX_LENGTH);
}

/** Labels and short values for whatever a behaviour publishes. A list is counted, and an empty one left out. */
export function indicatorsOf(indicators: unknown): Map<string, string> {
  const isRecord = typeof indicators === 'object' && indicators !== null && !Array.isArray(indicators);
  const entries = Object.entries(isRecord ? indicators : { value: indicators }) as [string, unknown][];
  return new Map(
    entries
      .filter(([, value]) => value !== null && value !== undefined && (value as unknown[]).length !== 0)
      .map(([name, value]) => [spelledOut(name).toLowerCase(), textOf(value)]),
  );
}
