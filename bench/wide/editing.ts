import { readMapFile } from '../../engine/host/map-files';
import { copyArea } from '../../engine/map/edit/clip';
import { finish } from '../../engine/map/work';
import type { Content } from '../../engine/mod/content';
import { heightOverlay } from '../../renderer/map/overlays/height-overlay';
import { buildSpaceOverlay, resourceOverlay } from '../../renderer/map/overlays/site-overlays';
import { walkingOverlay } from '../../renderer/map/overlays/walking-overlay';
import { worthOverlay } from '../../renderer/map/overlays/worth-overlay';
import { toolsOn } from '../../renderer/map/tools/testing/tools-on';
import { type ToolId, TOOLS } from '../../renderer/map/tools/tools';
import { type Cost, costOf, medianCost } from '../measure';
import type { Costs, Inputs } from './inputs';

const RUNS = 15;
const STROKE_NODES = 12;
/** About what a window shows. */
const VIEW_RADIUS = 20;
const OVERLAYS = {
  'build space': buildSpaceOverlay,
  resources: resourceOverlay,
  heights: heightOverlay,
  'walking distance': walkingOverlay,
  'site worth': worthOverlay,
};

async function usualCost(work: () => unknown, runs = RUNS): Promise<Cost> {
  const costs: Cost[] = [];
  while (costs.length < runs) costs.push(await costOf(work));
  return medianCost(costs);
}

/** The map editor's own code, without the drawing: a stroke beside the first start with its undo, and each overlay. */
export async function editingCosts(inputs: Inputs, content: Content): Promise<Costs> {
  const { map } = await readMapFile(inputs.map, content);
  const tools = toolsOn(map, content);
  const { editor } = tools;
  const stroke = Array.from(
    { length: STROKE_NODES },
    (_, step) => map.starts[0] + 2 * map.width + step - STROKE_NODES / 2,
  );
  tools.clipboard.clip = finish(copyArea(editor, editor.lattice.disc(map.starts[1], 6)));
  const costs: Costs = {};
  for (const [id, { title }] of Object.entries(TOOLS)) {
    const options = structuredClone(tools.options);
    costs[`tool: ${title}`] = await usualCost(() => {
      tools.drag(id as ToolId, stroke);
      editor.jumpTo(0);
    });
    // Or the eyedropper and the selection would change what later tools do.
    [tools.options, tools.desk.selection] = [options, []];
  }
  const inView = editor.lattice.disc(map.starts[0], VIEW_RADIUS);
  for (const [name, create] of Object.entries(OVERLAYS))
    costs[`overlay: ${name}`] = await usualCost(() => {
      const made = create(editor, content);
      const { cellAt } = 'cellAt' in made ? made : finish(made);
      for (const node of inView) cellAt(node);
    }, 3);
  return costs;
}
