import { loadShippedContent } from '../../../../engine/host/shipped-mods';
import { MapEditor } from '../../../../engine/map/edit/map-editor';
import { type MapShape, NONE, rightTriangle } from '../../../../engine/map/lattice';
import { createMap } from '../../../../engine/map/map-data';
import { UPRIGHT } from '../../../../engine/map/plane';
import { seededRandom } from '../../../../engine/map/testing/test-maps';
import { finish } from '../../../../engine/map/work';
import type { ToolContext } from '../tool';
import { defaultOptions, type ToolOptions } from '../tool-options';
import { IDLE, nextToolState, type ToolInput, type ToolState } from '../tool-state';
import { type ToolId, TOOLS } from '../tools';

export const content = await loadShippedContent();

export const indexOf = (section: 'terrains' | 'objects' | 'resources', id: string): number =>
  content[section].findIndex((entry) => entry.id === id);

export interface ToolBench extends ToolContext {
  map: MapEditor['map'];
  feed: (tool: ToolId, type: ToolInput['type'], node?: number, shift?: boolean) => ToolState;
  drag: (tool: ToolId, nodes: number[], shift?: boolean) => void;
  warning: (tool: ToolId, node: number) => string | undefined;
}

/** The tools on a meadow of 32×32, without a canvas. They follow a change of `editor`. */
export function toolBench(changes: Partial<ToolOptions> = {}, shape: Partial<MapShape> = {}): ToolBench {
  const map = createMap(
    { width: 32, height: 32, wrapX: false, wrapY: false, ...shape },
    indexOf('terrains', 'meadow'),
  );
  let state = IDLE;
  const bench: ToolBench = {
    map,
    editor: new MapEditor(map, content),
    desk: { selection: [], mayMoveNodes: () => true, run: (_title, work) => finish(work) },
    clipboard: { clip: undefined, pose: UPRIGHT },
    content,
    options: { ...defaultOptions(content), ...changes },
    random: seededRandom(1),
    putDown: () => undefined,
    feed(tool, type, node = NONE, shift = false) {
      const triangle = node === NONE ? NONE : rightTriangle(node);
      return (state = nextToolState(state, { type, node, triangle, shift }, TOOLS[tool], bench));
    },
    drag(tool, [first, ...rest], shift = false) {
      bench.feed(tool, 'down', first, shift);
      for (const node of rest) bench.feed(tool, 'move', node, shift);
      bench.feed(tool, 'up');
    },
    warning: (tool, node) =>
      TOOLS[tool].preview(bench, { node, triangle: rightTriangle(node), shift: false }).warning,
  };
  return bench;
}
