import { table } from 'waystead';
import { addUnits, removeUnits, type Turn, type UnitKind } from './behaviour';
import { BEHAVIOURS } from './behaviours';

const T = table('ai/agent');

/** Each behaviour gets what it asks for. Where there is not enough, they are cut in proportion. */
export function shareUnits(kind: UnitKind, turn: Turn): void {
  const askers = BEHAVIOURS.flatMap(({ name, uses }) => (uses === kind ? (turn.selves[name] ?? []) : []));
  const asked = askers.reduce((sum, { indicators }) => sum + (indicators.desiredNumberOfUnits ?? 0), 0);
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
