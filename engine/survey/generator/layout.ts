import type { Entry } from '../../mod/content';
import { clamp } from '../../util/numbers';
import { type Arena, between, MIDDLE, type Spot, toward } from './arena';
import type { MapPlan } from './plan';

/** The least room between a start and the arena's edge. */
export const EDGE_ROOM = 7;
/** With this much between starts, their surroundings have their full size. */
const ROOMY_SPACING = 46;
/** With this percentage of water at the rim, the sea goes all the way round. */
const WATER_FOR_RING = 21;
/** That sea takes about this much of the way from the edge to the middle. */
const COAST_SHARE = 0.17;
const SAMPLES_PER_PLAYER = 120;
const SPREAD_ROUNDS = 25;

/** Where the starts lie, and what each is given. */
export interface Layout {
  starts: Spot[];
  /** The steps between the nearest two. */
  spacing: number;
  /** Whether the sea goes all the way round. */
  isRinged: boolean;
  /** Shrinks the starts' surroundings on a crowded map. */
  scale: number;
  mountains: Spot[];
  /** Those of them that are not images of another. */
  homeMountains: Spot[];
  lakes: Spot[];
  woods: Spot[];
  quarries: Spot[];
  /** Spots along the ways between neighbouring starts. */
  ways: Spot[];
}

export function layOut(
  plan: MapPlan,
  landform: Entry<'landforms'>,
  arena: Arena,
  random: () => number,
): Layout {
  const isRinged = !arena.fillsMap || landform.straits || landform.rim * plan.water >= WATER_FOR_RING;
  const coast = isRinged && !landform.straits ? COAST_SHARE * Math.min(arena.halfWidth, arena.halfHeight) : 0;
  const seats =
    plan.symmetry === 'none' ? spreadStarts(plan, arena, coast, random) : [firstStart(plan, arena, random)];
  const snapped = seats.map((spot) => arena.spotOf(...arena.positionOf(spot)));
  const isOnAxis = arena.mirrored && plan.players % 2 === 1;
  const homes = isOnAxis ? snapped.map(({ south }) => ({ east: 0, south })) : snapped;
  const starts = homes.flatMap((home) => arena.images(home)).slice(0, plan.players);
  const spacing = Math.min(...pairsOf(starts).map(([one, other]) => between(one, other)));
  const room = Math.min(spacing, 3.4 * Math.min(...starts.map((start) => arena.inset(start))));
  const scale = clamp(room / ROOMY_SPACING, 0.55, 1);

  const bearings = homes.map((home) => mountainBearing(arena, home, 16 * scale, random));
  const beside = (turn: number, steps: number): Spot[] =>
    homes.map((home, at) => toward(home, bearings[at] + turn + (random() - 0.5) * 0.5, steps * scale));
  const everywhere = (spots: Spot[]): Spot[] => spots.flatMap((spot) => arena.images(spot));
  const homeMountains = beside(0, 15);
  const side = random() < 0.5 ? 1 : -1;
  return {
    starts,
    spacing,
    isRinged,
    scale,
    mountains: everywhere(homeMountains),
    homeMountains,
    lakes: everywhere(beside(2.4 * side, 14)),
    woods: everywhere(beside(-1.9 * side, 10)),
    quarries: everywhere(beside(1.1 * side, 9.5)),
    ways: neighbouringPairs(starts).flatMap(([one, other]) => spotsAlong(one, other)),
  };
}

function firstStart({ players }: MapPlan, arena: Arena, random: () => number): Spot {
  const corner = Math.atan2(arena.halfHeight, arena.halfWidth);
  const sway = random() - 0.5;
  let angle = random() * 2 * Math.PI;
  if (arena.mirrored && players % 2 === 1) angle = -Math.PI / 2;
  else if (arena.mirrored && players === 2) angle = Math.PI + sway;
  else if (arena.mirrored && players > 4) angle = -Math.PI / 2 - Math.PI / players;
  else if (players === 4) angle = Math.PI + corner + sway * 0.1;
  else if (players <= 2) angle = Math.PI + Math.sign(sway) * corner + sway * 0.4;
  const extent = arena.extent(angle);
  const share = clamp(0.5 + players * 0.022, 0.54, 0.8);
  return toward(MIDDLE, angle, Math.max(0, Math.min(extent * share, extent - EDGE_ROOM - 1)));
}

/** Lloyd's method: each start moves to the middle of the land that is nearest to it. */
function spreadStarts({ players }: MapPlan, arena: Arena, coast: number, random: () => number): Spot[] {
  const anywhere = (): Spot => ({
    east: (random() * 2 - 1) * arena.halfWidth,
    south: (random() * 2 - 1) * arena.halfHeight,
  });
  const samples = Array.from({ length: players * SAMPLES_PER_PLAYER + 400 }, anywhere).filter(
    (spot) => coast === 0 || arena.roundInset(spot) > coast,
  );
  let starts = samples.slice(0, players);
  for (let round = 0; round < SPREAD_ROUNDS; round++) {
    const sums = starts.map((start) => ({ ...start, count: 1 }));
    for (const sample of samples) {
      const distances = starts.map((start) => between(start, sample));
      const sum = sums[distances.indexOf(Math.min(...distances))];
      sum.east += sample.east;
      sum.south += sample.south;
      sum.count++;
    }
    starts = sums.map(({ east, south, count }) => ({ east: east / count, south: south / count }));
  }
  const shake = 0.1 * Math.sqrt((4 * arena.halfWidth * arena.halfHeight) / players);
  return starts
    .map((start) => toward(start, random() * 2 * Math.PI, random() * shake))
    .sort((one, other) => Math.atan2(one.south, one.east) - Math.atan2(other.south, other.east));
}

/** Of a few directions, the one that leaves a mountain the most room. */
function mountainBearing(arena: Arena, home: Spot, steps: number, random: () => number): number {
  const room = (angle: number): number => Math.min(14, arena.roundInset(toward(home, angle, steps)));
  const angles = Array.from({ length: 5 }, () => random() * 2 * Math.PI);
  return angles.reduce((best, angle) => (room(angle) > room(best) ? angle : best));
}

const pairsOf = (spots: Spot[]): [Spot, Spot][] =>
  spots.flatMap((one, at) => spots.slice(at + 1).map((other): [Spot, Spot] => [one, other]));

/** The relative neighbourhood graph, which joins all spots, and is as symmetric as they are. */
function neighbouringPairs(spots: Spot[]): [Spot, Spot][] {
  return pairsOf(spots).filter(([one, other]) =>
    spots.every((third) => Math.max(between(one, third), between(other, third)) > between(one, other) - 0.01),
  );
}

function spotsAlong(from: Spot, to: Spot): Spot[] {
  const count = Math.ceil(between(from, to) / 2 + 0.01);
  return Array.from({ length: count + 1 }, (_, at) => ({
    east: from.east + ((to.east - from.east) * at) / count,
    south: from.south + ((to.south - from.south) * at) / count,
  }));
}
