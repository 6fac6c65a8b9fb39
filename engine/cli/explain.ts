import type { Seat } from '../lab/match-types';
import type { Decision, DecisionOption } from '../script/decisions';
import { TICKS_PER_SECOND } from '../sim/time';
import { minutesAndSeconds } from '../util/words';

const SHOWN_OPTIONS = 4;

/** A decision as `play --explain --json` gives it: with a slot, seconds and positions. */
export interface Explanation extends Omit<Decision, 'time' | 'player' | 'node'> {
  gameSeconds: number;
  slot: number;
  position?: [number, number];
}

export function toExplanation(
  { time, player, node, ...rest }: Decision,
  seats: Seat[],
  width: number,
): Explanation {
  const position: Explanation['position'] =
    node === undefined ? undefined : [node % width, Math.floor(node / width)];
  return { gameSeconds: time / TICKS_PER_SECOND, slot: seats[player].start + 1, position, ...rest };
}

/** A behaviour that only repeats its last wish is left out. */
export function describeExplanations(explanations: Explanation[]): string[] {
  const lastSaid = new Map<string, string>();
  return explanations.flatMap(
    ({ gameSeconds, slot, behaviour, summary, position, blocker, options, cells }) => {
      const headline = `${summary}${position ? ` (${position.join(', ')})` : ''}${blocker ? `: ${blocker}` : ''}`;
      if (lastSaid.get(`${slot} ${behaviour}`) === headline) return [];
      lastSaid.set(`${slot} ${behaviour}`, headline);
      const clock = minutesAndSeconds(gameSeconds);
      return [
        `${clock.padStart(6)}  Player ${slot}  ${behaviour} ${headline}`,
        ...options.slice(0, SHOWN_OPTIONS).map((option) => `          ${describeOption(option)}`),
        ...(cells.length > 0
          ? [`          by ${cells.map(({ name, value }) => `${name} = ${value}`).join(', ')}`]
          : []),
      ];
    },
  );
}

function describeOption({ label, score, parts = {} }: DecisionOption): string {
  const shares = Object.entries(parts).map(
    ([cell, value]) => `${cell.replace(/.*\./, '')} ${value.toFixed(1)}`,
  );
  return `${score.toFixed(1).padStart(6)}  ${label}${shares.length > 0 ? `  (${shares.join(', ')})` : ''}`;
}
