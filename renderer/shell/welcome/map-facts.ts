import type { MapEntry } from '../../../engine/host/api';

export function mapFacts({ width, height, players }: MapEntry): string {
  return `${width}×${height} · ${players} ${players === 1 ? 'player' : 'players'}`;
}
