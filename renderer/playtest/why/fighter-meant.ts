import { NONE } from '../../../engine/map/lattice';
import { stanceOf } from '../../viewport/play/walk';
import type { Game } from '../game.svelte';

/** The creature or soldier on a node or, if `orBeside`, next to it. */
export function fighterMeant(
  { scene, content, lattice, time }: Game,
  node: number,
  orBeside: boolean,
): { id: number; good: number } | undefined {
  const near = [...scene.units.values()]
    .filter(({ owner, type }) => owner === NONE || content.workers[type].soldier)
    .map((unit) => ({ unit, steps: lattice.distance(node, stanceOf(scene.map, unit, time).node) }))
    .filter(({ steps }) => steps <= Number(orBeside))
    .sort((one, other) => one.steps - other.steps)
    .at(0);
  return near && { id: near.unit.id, good: content.wares.length + near.unit.type };
}
