import type { Scene } from '../../engine/lab/view/scene';
import type { BuildingView } from '../../engine/lab/view/scene-types';
import { latticeOf, SOUTH_EAST, SOUTH_WEST } from '../../engine/map/lattice';
import type { Content } from '../../engine/mod/content';

export interface Description {
  title: string;
  owner: number;
  facts: string[];
}

/** The building that the pointer is on. Its roof covers the nodes behind it, unless a road or flag is there. */
export function buildingUnder(scene: Scene, node: number): BuildingView | undefined {
  const buildings = [...scene.buildings.values()];
  const at = (spot: number): BuildingView | undefined => buildings.find((building) => building.node === spot);
  const isTaken =
    [...scene.flags.values()].some((flag) => flag.node === node) ||
    [...scene.roads.values()].some(({ path }) => path.includes(node));
  const before = (direction: number): number => latticeOf(scene.map).neighbour(node, direction);
  return at(node) ?? (isTaken ? undefined : (at(before(SOUTH_EAST)) ?? at(before(SOUTH_WEST))));
}

/** The building or flag on a node. */
export function describeNode(scene: Scene, content: Content, node: number): Description | undefined {
  const flag = [...scene.flags.values()].find((candidate) => candidate.node === node);
  if (flag) {
    const goods = [...content.wares, ...content.workers];
    const counts = [...new Set(flag.wares)].map(
      (good) => `${goods[good].name} × ${flag.wares.filter((ware) => ware === good).length}`,
    );
    return { title: 'Flag', owner: flag.owner, facts: counts.length > 0 ? counts : ['no wares waiting'] };
  }
  const building = buildingUnder(scene, node);
  return building && describeBuilding(building, content);
}

function describeBuilding(
  { id, type, owner, progress, working, soldiers }: BuildingView,
  content: Content,
): Description {
  const { name, recipes, garrison } = content.buildings[type];
  if (progress < 100) return { title: name, owner, facts: [`${progress}% built`] };
  const facts: string[] = [];
  // What is only remembered has no state.
  if (id < 0) return { title: name, owner, facts: ['as last seen'] };
  if (recipes.length > 0) facts.push(working ? 'working' : 'idle');
  if (garrison > 0) facts.push(`${soldiers} of ${garrison} soldiers`);
  return { title: name, owner, facts };
}
