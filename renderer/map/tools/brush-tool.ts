import { type Brush, footprint } from '../../../engine/map/edit/brush';
import { Stroke } from '../../../engine/map/edit/stroke';
import { NONE } from '../../../engine/map/lattice';
import type { Aim, Tool, ToolContext } from './tool';

/** How much of a full dab a resting brush adds each time. */
const RESTING_FLOW = 0.4;

export interface LoadedBrush {
  /** Names the step in the history. */
  label: string;
  brush: Brush;
}

interface BrushToolSpec extends Pick<Tool, 'title' | 'shortcut' | 'hint'> {
  /** Whether it goes on working where the pointer rests. */
  buildsUp?: boolean;
  load: (context: ToolContext, aim: Aim) => LoadedBrush;
  warning?: (context: ToolContext, aim: Aim) => string | undefined;
}

export function brushTool({ buildsUp, load, warning, ...face }: BrushToolSpec): Tool {
  return {
    ...face,
    preview: (context, aim) => ({
      nodes: footprint(context.editor.lattice, aim.node, context.options.size - 1).map(({ node }) => node),
      warning: warning?.(context, aim),
    }),
    press(context, aim) {
      const { label, brush } = load(context, aim);
      const stroke = new Stroke(context.editor, label, brush, context.options.size - 1);
      stroke.moveTo(aim.node);
      return {
        moveTo: (node) => (node === NONE ? stroke.lift() : stroke.moveTo(node)),
        rest: buildsUp ? () => stroke.hold(RESTING_FLOW) : undefined,
      };
    },
  };
}
