import type { MapEntry } from '../../../engine/host/api';
import { counted } from '../../../engine/util/words';

export function mapFacts({ width, height, players }: MapEntry): string {
  return `${width}×${height} · ${counted(players, 'player')}`;
}
