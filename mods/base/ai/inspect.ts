import { type Inspection, tribe } from 'waystead';
import { a, type Council, isSwitchedOff } from './behaviour';
import { BEHAVIOURS } from './behaviours';

/** What the AI inspector and `waystead play` show of the agent. */
export function inspect(council: Council): Inspection {
  const { selves } = council;
  const behaviours = BEHAVIOURS.map(({ name, uses }) => {
    const self = selves[name];
    const stopped = !self ? 'failed' : isSwitchedOff(council, name) ? 'switched off' : undefined;
    return { name, units: self?.units ?? 0, unitKind: uses, indicators: self?.indicators ?? {}, stopped };
  });
  const blockers = [...new Set(behaviours.flatMap(({ indicators }) => indicators.obstacles ?? []))];
  const blockerOf = (building: string): string | undefined => {
    const wish = `wants ${a(tribe.buildings[building])}: `;
    return blockers.find((blocker) => blocker.startsWith(wish))?.slice(wish.length);
  };
  const requests = behaviours.flatMap(({ name, indicators }) =>
    (indicators.neededBuildings ?? []).map(({ building, priority, aim, position }) => ({
      building,
      priority,
      behaviour: name,
      aim,
      node: position,
      blocker: blockerOf(building),
    })),
  );
  return {
    behaviours,
    blockers,
    requests: requests.sort((one, other) => other.priority - one.priority),
    drawings: BEHAVIOURS.flatMap(({ name, draw }) => (selves[name] && draw?.(selves[name].memory)) ?? []),
  };
}
