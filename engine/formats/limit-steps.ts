import { latticeOf, NONE } from '../map/lattice';
import { MAX_STEP, type MapData } from '../map/map-data';

/** Lowers the tops of cliffs until every step is legal. Returns how many nodes it lowered. */
export function limitSteps(map: MapData): number {
  const { heights } = map;
  const { neighbours } = latticeOf(map);
  const byHeight = Array.from({ length: 256 }, (): number[] => []);
  heights.forEach((height, node) => byHeight[height].push(node));
  let lowered = 0;
  // From the lowest ground up, so that no node is lowered twice.
  byHeight.forEach((nodes, height) => {
    for (const node of nodes) {
      for (let index = node * 6; index < node * 6 + 6; index++) {
        const neighbour = neighbours[index];
        if (neighbour === NONE || heights[neighbour] <= height + MAX_STEP) continue;
        heights[neighbour] = height + MAX_STEP;
        byHeight[height + MAX_STEP].push(neighbour);
        lowered++;
      }
    }
  });
  return lowered;
}
