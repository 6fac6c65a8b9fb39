import { clamp } from '../../util/numbers';
import { limitSteps } from '../limit-steps';
import { CLEARING_RADIUS, HOME_RADIUS, isOnRim, prepareHome, roomAround, roomiest } from './home';
import type { Land } from './land';

/** As many as can play one game. */
const MAX_STARTS = 16;
const NODES_PER_INVENTED_START = 1500;
const MOST_INVENTED_STARTS = 8;
const MIN_DISTANCE = 24;
/** The least share of a start's home that must carry buildings. */
const MIN_ROOM = 0.4;

/**
 * Takes the wished places that have room and keep their distance, or invents some if fewer than two do.
 * Each start is the farthest from those before it, so that a game with fewer players is spread out too.
 */
export function placeStarts(land: Land, wished: number[]): void {
  const { map, lattice, reading } = land;
  const sites = wished.map((node) => roomiest(land, lattice.disc(node, CLEARING_RADIUS), 3));
  map.starts = spreadOut(land, sites, MAX_STARTS);
  if (map.starts.length < 2) {
    const step = Math.max(2, Math.round(Math.sqrt(lattice.size) / 24));
    const grid = [...map.heights.keys()].filter(
      (node) => lattice.x(node) % step === 0 && lattice.y(node) % step === 0,
    );
    const firm = grid.filter((node) => roomAround(land, node, 3) === 1 && !isNearEdge(land, node));
    const count = Math.floor((firm.length * step * step) / NODES_PER_INVENTED_START);
    map.starts = spreadOut(land, firm, clamp(count, 2, MOST_INVENTED_STARTS));
    reading.warn(map.starts.length > 0 ? 'The starts were invented.' : 'No place has room for a start.');
  } else if (map.starts.length < wished.length) {
    reading.warn(
      `${map.starts.length} of the ${wished.length} starts were kept: those with room, and far enough apart.`,
    );
  }
  for (const start of map.starts) prepareHome(land, start);
  limitSteps(map);
}

function isNearEdge({ lattice }: Land, node: number): boolean {
  const isNear = (at: number, side: number): boolean =>
    Math.min(at, side - 1 - at) < Math.min(HOME_RADIUS, side / 5);
  return (
    (!lattice.wrapX && isNear(lattice.x(node), lattice.width)) ||
    (!lattice.wrapY && isNear(lattice.y(node), lattice.height))
  );
}

function spreadOut(land: Land, sites: number[], count: number): number[] {
  const roomy = sites.filter(
    (node) => roomAround(land, node, HOME_RADIUS) >= MIN_ROOM && !isOnRim(land, node),
  );
  const gaps = roomy.map(() => Infinity);
  const starts: number[] = [];
  while (starts.length < count) {
    const widest = Math.max(...gaps);
    if (widest < MIN_DISTANCE) break;
    const start = roomy[gaps.indexOf(widest)];
    starts.push(start);
    roomy.forEach((node, index) => (gaps[index] = Math.min(gaps[index], land.lattice.distance(start, node))));
  }
  return starts;
}
