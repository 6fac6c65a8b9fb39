import type { UnitView } from '../../../engine/lab/view/scene-types';
import { grouped } from '../../../engine/util/collections';
import { scatter } from '../scatter';
import type { Spot } from '../surface';
import type { Stance } from './walk';

/** In steps. */
const SHOULDERS = 0.48;
const ROW_GAP = 0.45;
/** From the line between two sides to each one's first row. */
const SWORD_REACH = 0.28;
const ABREAST = [0, 1, -1];
/** Soldiers set out together, and would otherwise march as one. */
const MARCH_SPREAD = 0.45;
/** Nobody comes nearer to another than this. */
const ELBOW_ROOM = 0.44;
const JOSTLE_ROUNDS = 6;
/** In a thicker throng, keeping all apart would cost a frame more than it shows. */
const MOST_JOSTLED = 150;

export interface Placed {
  unit: UnitView;
  stance: Stance;
}

/** The game lets any number of fighters share a node. This gives each a spot of their own. */
export function spreadOut(fighters: Placed[]): void {
  const standing = fighters.filter(({ stance }) => !stance.walking);
  for (const crowd of grouped(standing, ({ stance }) => stance.node)) formRanks(crowd);
  for (const { unit, stance } of fighters) {
    if (!stance.walking) continue;
    stance.x += (scatter(unit.id, 1) - 0.5) * MARCH_SPREAD;
    stance.z += (scatter(unit.id, 2) - 0.5) * MARCH_SPREAD;
  }
  if (fighters.length <= MOST_JOSTLED) jostle(fighters.map(({ stance }) => stance));
}

/** Pushes apart all who are too close. */
function jostle(spots: Spot[]): void {
  for (let round = 0; round < JOSTLE_ROUNDS; round++) {
    for (const [at, one] of spots.entries()) {
      for (let next = at + 1; next < spots.length; next++) {
        const other = spots[next];
        const east = other.x - one.x;
        const south = other.z - one.z;
        if (east * east + south * south >= ELBOW_ROOM ** 2) continue;
        const [push, angle] = [(ELBOW_ROOM - Math.hypot(east, south)) / 2, Math.atan2(east, south)];
        const [x, z] = [Math.sin(angle) * push, Math.cos(angle) * push];
        one.x -= x;
        one.z -= z;
        other.x += x;
        other.z += z;
      }
    }
  }
}

/** Lines up those who stand on one node. Sides face each other. */
function formRanks(crowd: Placed[]): void {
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
