import type { Lattice } from '../../../engine/map/lattice';
import { isJsonObject, objectOf } from '../../../engine/mod/json-file';
import { positionText } from '../../ui/position-text';
import { scoreText, spelledOut } from '../why/wording';

const MAX_LENGTH = 80;

function textOf(lattice: Lattice, value: unknown): string {
  const { node } = objectOf(value);
  if (typeof node === 'number' && Number.isInteger(node) && node >= 0 && node < lattice.size)
    return `at ${positionText(lattice, node)}`;
  if (typeof value === 'number') return scoreText(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return String(value.length);
  return (typeof value === 'string' ? value : JSON.stringify(value)).slice(0, MAX_LENGTH);
}

/** Labels and short values for whatever a behaviour publishes. A list is counted, and an empty one left out. */
export function indicatorsOf(lattice: Lattice, indicators: unknown): Map<string, string> {
  const entries = Object.entries(isJsonObject(indicators) ? indicators : { value: indicators });
  return new Map(
    entries
      .filter(([, value]) => value !== null && value !== undefined && (value as unknown[]).length !== 0)
      .map(([name, value]) => [spelledOut(name).toLowerCase(), textOf(lattice, value)]),
  );
}
