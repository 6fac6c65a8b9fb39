import { fillTriangles, patchAround, trianglesLike } from '../../../engine/map/edit/fill';
import { paintTriangles, ragged, terrainBrush } from '../../../engine/map/edit/terrain-brush';
import { NONE } from '../../../engine/map/lattice';
import { finish } from '../../../engine/map/work';
import { brushTool, terrainToKeepTo } from './brush-tool';
import type { Tool } from './tool';

/** Past this many triangles, a fill's preview shows only the part around the pointer. */
const PREVIEWED_TRIANGLES = 4000;
const LABEL = 'paint terrain';

const byNode = brushTool({
  title: 'Terrain',
  shortcut: 'T',
  hint: 'Drag to paint terrain. Alt+click picks it up from the map.',
  load(context, aim) {
    const { options, random } = context;
    const brush = terrainBrush(options.terrain, terrainToKeepTo(context, aim));
    return { label: LABEL, brush: options.raggedRim ? ragged(brush, random) : brush };
  },
});

export const terrain: Tool = {
  ...byNode,
  preview: (context, aim) =>
    context.options.paints === 'nodes' ? byNode.preview(context, aim) : { nodes: [], triangle: aim.triangle },
  press(context, aim) {
    const { editor, options } = context;
    if (options.paints === 'nodes') return byNode.press(context, aim);
    const moveTo = (_node: number, triangle: number): void => {
      if (triangle !== NONE)
        editor.extend(LABEL, (draft) => paintTriangles(draft, [triangle], () => options.terrain));
    };
    moveTo(aim.node, aim.triangle);
    return { moveTo, isFine: true };
  },
};

export const fill: Tool = {
  title: 'Fill or replace',
  shortcut: 'K',
  hint: 'Click to fill a patch of terrain. Shift+click replaces that terrain everywhere.',
  preview({ editor, content, options }, { triangle }) {
    const old = editor.map.terrains[triangle];
    if (old === options.terrain) {
      return { nodes: [], triangle, warning: `This is ${content.terrains[old].name} already.` };
    }
    return {
      nodes: [...new Set(finish(patchAround(editor, triangle, PREVIEWED_TRIANGLES)).map((one) => one >> 1))],
    };
  },
  press({ editor, desk, options: { terrain } }, { triangle, shift }) {
    const [label, search] = shift ? ['replace terrain', trianglesLike] : ['fill terrain', patchAround];
    desk.run(
      label,
      editor.editing(label, (draft) => fillTriangles(draft, search(draft, triangle), terrain)),
    );
    return undefined;
  },
};
