import { type Brush, footprint } from '../../../engine/map/edit/brush';
import { Stroke } from '../../../engine/map/edit/stroke';
import { NONE } from '../../../engine/map/lattice';
import type { Aim, Tool, ToolContext } from './tool';
import type { ToolOptions } from './tool-options';

/** How much of a full dab a resting brush adds each time. */
const RESTING_FLOW = 0.4;

export interface LoadedBrush {
  /** Names the step in the history. */
  label: string;
  brush: Brush;
  /** From 0 to 1; see `footprint`. */
  falloff?: number;
}

interface BrushToolSpec extends Pick<Tool, 'title' | 'shortcut' | 'hint'> {
  /** Whether it goes on working where the pointer rests. */
  buildsUp?: boolean;
  /** By default it follows the size option. */
  radius?: (options: ToolOptions) => number;
  load: (context: ToolContext, aim: Aim) => LoadedBrush;
  warning?: (context: ToolContext, aim: Aim) => string | undefined;
}

export const nodesUnder = ({ editor }: ToolContext, centre: number, radius: number): number[] =>
  footprint(editor.lattice, centre, radius).map(({ node }) => node);

/** The terrain that a stroke which begins here must keep to, if any. */
export const terrainToKeepTo = ({ editor, options }: ToolContext, { triangle }: Aim): number | undefined =>
  options.keepsToFirst ? editor.map.terrains[triangle] : undefined;

export function brushTool({
  buildsUp,
  radius = ({ size }) => size - 1,
  load,
  warning,
  ...face
}: BrushToolSpec): Tool {
  return {
    ...face,
    preview: (context, aim) => ({
      nodes: nodesUnder(context, aim.node, radius(context.options)),
      warning: warning?.(context, aim),
    }),
    press(context, aim) {
      const { label, brush, falloff } = load(context, aim);
      const stroke = new Stroke(context.editor, label, brush, radius(context.options), falloff);
      stroke.moveTo(aim.node);
      return {
        moveTo: (node) => (node === NONE ? stroke.lift() : stroke.moveTo(node)),
        rest: buildsUp ? () => stroke.hold(RESTING_FLOW) : undefined,
      };
    },
  };
}
