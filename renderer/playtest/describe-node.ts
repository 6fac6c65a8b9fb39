import type { Scene } from '../../engine/lab/view/scene';
import type { BuildingView } from '../../engine/lab/view/scene-types';
import { latticeOf } from '../../engine/map/lattice';
import type { Content } from '../../engine/mod/content';

export interface Description {
  title: string;
  owner: number;
  facts: string[];
}

/** The building or flag on a node. A building also answers for its neighbours, which its roof covers. */
export function describeNode(scene: Scene, content: Content, node: number): Description | undefined {
  const flag = [...scene.flags.values()].find((candidate) => candidate.node === node);
  if (flag) {
    const goods = [...content.wares, ...content.workers];
    const counts = [...new Set(flag.wares)].map(
      (good) => `${goods[good].name} × ${flag.wares.filter((ware) => ware === good).length}`,
    );
    return { title: 'Flag', owner: flag.owner, facts: counts.length > 0 ? counts : ['no wares waiting'] };
  }
  const buildings = [...scene.buildings.values()];
  for (const near of latticeOf(scene.map).disc(node, 1)) {
    const building = buildings.find((candidate) => candidate.node === near);
    if (building) return describeBuilding(building, content);
  }
  return undefined;
}

function describeBuilding(
  { type, owner, progress, working, soldiers }: BuildingView,
  content: Content,
): Description {
  const { name, recipes, garrison } = content.buildings[type];
  if (progress < 100) return { title: name, owner, facts: [`${progress}% built`] };
  const facts: string[] = [];
  if (recipes.length > 0) facts.push(working ? 'working' : 'idle');
  if (garrison > 0) facts.push(`${soldiers} of ${garrison} soldiers`);
  return { title: name, owner, facts };
}
