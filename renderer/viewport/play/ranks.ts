import type { UnitView } from '../../../engine/lab/view/scene-types';
import type { Stance } from './walk';

/** In steps. */
const SHOULDERS = 0.48;
const ROW_GAP = 0.45;
/** From the line between two sides to each one's first row. */
const SWORD_REACH = 0.28;
const ABREAST = [0, 1, -1];

export interface Placed {
  unit: UnitView;
  stance: Stance;
}

/** Lines up fighters who stand on one node, which they would otherwise fill as one. Sides face each other. */
export function formRanks(crowd: Placed[]): void {
  if (crowd.length < 2) return;
  // Whoever fights stands in front.
  const waits = ({ unit }: Placed): number => Number(unit.action !== 'fight');
  crowd.sort((one, other) => waits(one) - waits(other) || one.unit.id - other.unit.id);
  const [
    {
      unit: leader,
      stance: { x, z, heading },
    },
  ] = crowd;
  const sides = [true, false].map((isOwn) =>
    crowd.filter(({ unit }) => (unit.owner === leader.owner) === isOwn),
  );
  const gap = sides[1].length > 0 ? SWORD_REACH : 0;
  sides.forEach((side, index) => {
    const facing = heading + index * Math.PI;
    const [sin, cos] = [Math.sin(facing), Math.cos(facing)];
    side.forEach(({ stance }, place) => {
      const left = ABREAST[place % ABREAST.length] * SHOULDERS;
      const back = gap + Math.floor(place / ABREAST.length) * ROW_GAP;
      Object.assign(stance, {
        x: x + left * cos - back * sin,
        z: z - left * sin - back * cos,
        heading: facing,
      });
    });
  });
}
