import { type BuildingId, type Inspection, tribe } from 'waystead';
import { a, type Behaviour, type Council, isSwitchedOff } from './behaviour';

/** What the AI inspector and `waystead play` show of the agent. */
export function inspect(council: Council, all: Behaviour[]): Inspection {
  const { selves } = council;
  const behaviours = all.map(({ name, uses }) => {
    const self = selves[name];
    const stopped = !self ? 'failed' : isSwitchedOff(council, name) ? 'switched off' : undefined;
    return { name, units: self?.units ?? 0, unitKind: uses, indicators: self?.indicators ?? {}, stopped };
  });
  const blockers = [...new Set(behaviours.flatMap(({ indicators }) => indicators.obstacles ?? []))];
  const blockerOf = (building: BuildingId): string | undefined => {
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
    drawings: all.flatMap((behaviour) => {
      const self = selves[behaviour.name];
      return (self && behaviour.draw?.(self.memory)) ?? [];
    }),
  };
}
