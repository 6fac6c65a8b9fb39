import { groundOf, isWalkable, Space, spaceAt } from '../engine/map/build-space';
import { NONE } from '../engine/map/lattice';
import type { Arena } from './games';

const LEAST_BUILDABLE = 600;

/** By seat: what a start lacks among the nodes that are nearer by land to it than to any other; null if nothing. */
export function lacksOfStarts({ map, content, seats }: Arena): (string | null)[] {
  const ground = groundOf(map, content);
  const nearest = new Int8Array(ground.lattice.size).fill(NONE);
  const frontier = seats.map(({ start }) => map.starts[start]);
  frontier.forEach((node, seat) => (nearest[node] = seat));
  const tallies = seats.map(() => ({ trees: 0, rocks: 0, buildable: 0 }));
  for (const node of frontier) {
    for (let direction = 0; direction < 6; direction++) {
      const next = ground.lattice.neighbour(node, direction);
      if (next === NONE || nearest[next] !== NONE) continue;
      nearest[next] = nearest[node];
      const tally = tallies[nearest[node]];
      const tags = map.objects[next] === NONE ? [] : content.objects[map.objects[next]].tags;
      if (tags.includes('tree')) tally.trees++;
      if (tags.includes('rock')) tally.rocks++;
      if (spaceAt(ground, next) >= Space.small) tally.buildable++;
      if (isWalkable(ground, next)) frontier.push(next);
    }
  }
  return tallies.map(({ trees, rocks, buildable }) => {
    if (buildable < LEAST_BUILDABLE) return `${buildable} buildable nodes`;
    return trees === 0 ? 'no trees' : rocks === 0 ? 'no stone' : null;
  });
}
