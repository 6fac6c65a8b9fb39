import { MapEditor } from '../../../../engine/map/edit/map-editor';
import { NONE, rightTriangle } from '../../../../engine/map/lattice';
import type { MapData } from '../../../../engine/map/map-data';
import { UPRIGHT } from '../../../../engine/map/plane';
import { seededRandom } from '../../../../engine/map/testing/test-maps';
import { finish } from '../../../../engine/map/work';
import type { Content } from '../../../../engine/mod/content';
import type { ToolContext } from '../tool';
import { defaultOptions, type ToolOptions } from '../tool-options';
import { IDLE, nextToolState, type ToolInput, type ToolState } from '../tool-state';
import { type ToolId, TOOLS } from '../tools';

export interface ToolBench extends ToolContext {
  map: MapEditor['map'];
  feed: (tool: ToolId, type: ToolInput['type'], node?: number, shift?: boolean) => ToolState;
  drag: (tool: ToolId, nodes: number[], shift?: boolean) => void;
  warning: (tool: ToolId, node: number) => string | undefined;
}

/** The tools on a map, without a canvas. They follow a change of `editor`. */
export function toolsOn(map: MapData, content: Content, changes: Partial<ToolOptions> = {}): ToolBench {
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
