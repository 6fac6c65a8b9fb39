import type { NoticeKind } from '../../sim/state';
import { minutes } from '../../sim/time';
import type { Alert } from '../inspect/alerts';
import { type Input, SCENARIO_SCRIPT, type Seat } from '../match-types';
import { describeChanges } from './mod-changes';
import type { Marker, MarkerKind } from './timeline-types';

export const MAX_MARKERS = 1000;
/** A fight raises an alarm at every blow. */
const QUIET_TICKS = minutes(2);

const KINDS: Partial<Record<NoticeKind, MarkerKind>> = {
  attacked: 'attack',
  ambushed: 'attack',
  lost: 'loss',
  defeated: 'defeat',
};

export function markerOfAlert({ time, kind, text, player, node }: Alert): Marker | null {
  return KINDS[kind] ? { time, kind: KINDS[kind], text, player, node } : null;
}

export function describeInput(input: Input, seats: readonly Seat[]): string {
  if (input.kind === 'reload') return `Reloaded ${describeChanges(input.changes)}`;
  if (input.player === SCENARIO_SCRIPT) return 'The scenario’s script hung';
  const player = `Player ${seats[input.player].start + 1}`;
  if (input.kind === 'seat') return input.ai === null ? `Took over ${player}` : `Handed ${player} to the AI`;
  return input.kind === 'command' ? `Gave orders as ${player}` : `The AI of ${player} hung`;
}

export function markersOfInputs(inputs: readonly Input[], seats: readonly Seat[]): Marker[] {
  return inputs.flatMap((input) => {
    if (input.kind === 'command') return [];
    const kind = input.kind === 'disable' ? 'error' : input.kind;
    return [{ time: input.time, kind, text: describeInput(input, seats), player: null }];
  });
}

/** Adds the latest marker to a list, unless the marker repeats one. A full list keeps every second one. */
export function withMarker(markers: Marker[], marker: Marker): Marker[] {
  const isFight = ({ kind }: Marker): boolean => kind === 'attack' || kind === 'loss';
  const repeats = markers.some(
    ({ time, kind, player, text }) =>
      kind === marker.kind &&
      player === marker.player &&
      Math.abs(marker.time - time) < QUIET_TICKS &&
      (isFight(marker) || text === marker.text),
  );
  if (repeats) return markers;
  const added = [...markers, marker];
  return added.length > MAX_MARKERS
    ? added.filter(({ kind }, index) => index % 2 === 0 || kind === 'defeat')
    : added;
}
