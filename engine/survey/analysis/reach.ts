import { NONE } from '../../map/lattice';
import { clamp } from '../../util/numbers';
import type { Survey } from './survey';

/** A start that is this many steps nearer than any other has a node to itself. */
const LEAD_TO_OWN = 6;

/** What a start can walk to or work from the side, nearest first. */
export interface Reach {
  nodes: number[];
  steps: number[];
  /** How much each node counts, from 0 to 1: less when it is far, or near a rival. */
  shares: number[];
}

/** By start. */
export function reachesOf(survey: Survey): Reach[] {
  const { lattice, profile } = survey;
  const seenBy = new Uint8Array(lattice.size);
  const walks = survey.starts.map(({ slot, node }) => walkFrom(survey, node, seenBy, slot));
  const nearest = new Uint8Array(lattice.size).fill(255);
  const second = nearest.slice();
  for (const { nodes, steps } of walks) {
    nodes.forEach((node, at) => {
      second[node] = Math.min(second[node], Math.max(nearest[node], steps[at]));
      nearest[node] = Math.min(nearest[node], steps[at]);
    });
  }
  return walks.map(({ nodes, steps }) => ({
    nodes,
    steps,
    shares: nodes.map((node, at) => {
      const rival = steps[at] === nearest[node] ? second[node] : nearest[node];
      const closeness = (profile.far + 1 - steps[at]) / Math.max(1, profile.far + 1 - profile.near);
      return clamp(closeness, 0, 1) * clamp(0.5 + (rival - steps[at]) / (2 * LEAD_TO_OWN), 0, 1);
    }),
  }));
}

function walkFrom(survey: Survey, start: number, seenBy: Uint8Array, mark: number): Omit<Reach, 'shares'> {
  const { lattice, passable, profile } = survey;
  const nodes = [start];
  const steps = [0];
  seenBy[start] = mark;
  for (let at = 0; at < nodes.length && steps[at] < profile.far; at++) {
    if (at > 0 && !passable[nodes[at]]) continue;
    for (let direction = 0; direction < 6; direction++) {
      const next = lattice.neighbour(nodes[at], direction);
      if (next === NONE || seenBy[next] === mark) continue;
      seenBy[next] = mark;
      nodes.push(next);
      steps.push(steps[at] + 1);
    }
  }
  return { nodes, steps };
}
