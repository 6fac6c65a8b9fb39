import type { Marker, MarkerKind } from '../../../engine/lab/history/timeline-types';
import { clockText } from '../format';
import type { Game } from '../game.svelte';
import { playtest } from '../playtest.svelte';

/** The most telling first: of markers that fall together, that one is drawn. */
export const MARKER_LOOKS: Record<MarkerKind, { name: string; color: string; sign: string }> = {
  defeat: { name: 'A defeat', color: 'var(--danger)', sign: '✖' },
  error: { name: 'A script error', color: 'var(--danger)', sign: '!' },
  reload: { name: 'A reload', color: 'var(--good)', sign: '●' },
  seat: { name: 'A change of seats', color: 'var(--good)', sign: '■' },
  trigger: { name: 'A scenario’s trigger', color: 'var(--text)', sign: '◆' },
  loss: { name: 'A lost building', color: 'var(--danger)', sign: '▼' },
  attack: { name: 'An attack', color: 'var(--accent)', sign: '▲' },
  alert: { name: 'An alert of the advisor', color: 'var(--text-muted)', sign: '○' },
};

/** Those that the viewer may know of, and that concern them. */
export function shownMarkers(game: Game): Marker[] {
  return game.timeline.markers.filter(
    ({ kind, player }) =>
      player === null ||
      kind === 'defeat' ||
      (kind === 'alert' ? player === game.stockShown : game.knows(player)),
  );
}

type Happening = Pick<Marker, 'time' | 'text' | 'player'>;

export function markerText(game: Game, { time, player, text }: Happening): string {
  const name = player === null ? '' : game.nameOf(player);
  return `${clockText(time)} · ${text.startsWith(name) ? text : `${name}: ${text}`}`;
}

export async function goToMarker(game: Game, { time, node }: Marker): Promise<void> {
  await playtest.seek(time);
  if (node !== undefined) game.onFocus?.(node);
}
