import type { Scene } from '../../engine/lab/view/scene';
import type { BuildingView } from '../../engine/lab/view/scene-types';
import type { Content } from '../../engine/mod/content';

export interface Description {
  title: string;
  owner: number;
  facts: string[];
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
  const building = [...scene.buildings.values()].find((candidate) => candidate.node === node);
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
  if (recipes.length > 0 && (working || garrison === 0)) facts.push(working ? 'working' : 'idle');
  if (garrison > 0) facts.push(`${soldiers} of ${garrison} soldiers`);
  return { title: name, owner, facts };
}
