import { table } from 'waystead';
import { addUnits, type Behaviour, removeUnits, type Self, type Turn, type UnitKind } from './behaviour';

const T = table('ai/agent');

export type UsersByKind = Record<UnitKind, Behaviour[]>;

export function usersByKind(behaviours: Behaviour[]): UsersByKind {
  const using = (kind: UnitKind): Behaviour[] => behaviours.filter(({ uses }) => uses === kind);
  return { builders: using('builders'), scouts: using('scouts'), soldiers: using('soldiers') };
}

/** Each behaviour gets what it asks for. Where there is not enough, they are cut in proportion. */
export function shareUnits(kind: UnitKind, turn: Turn, users: Behaviour[]): void {
  const askers: Self[] = [];
  let asked = 0;
  for (const { name } of users) {
    const self = turn.selves[name];
    if (!self) continue;
    askers.push(self);
    asked += self.indicators.desiredNumberOfUnits ?? 0;
  }
  const share = Math.min(1, available(kind, turn) / Math.max(1, asked));
  for (const self of askers) {
    const change = Math.ceil((self.indicators.desiredNumberOfUnits ?? 0) * share) - self.units;
    if (change > 0) addUnits(self, change);
    else removeUnits(self, -change);
  }
}

function available(kind: UnitKind, { survey }: Turn): number {
  if (kind === 'builders') return Math.floor(T.BUILDERS + T.BUILDERS_PER_OUTPOST * survey.outposts);
  return kind === 'scouts' ? T.MOST_SCOUTS : survey.soldiers;
}
