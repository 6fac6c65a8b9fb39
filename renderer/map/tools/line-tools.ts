import { layRamp, ridgeBrush, riverBrush } from '../../../engine/map/edit/line-brushes';
import { NONE } from '../../../engine/map/lattice';
import { brushTool, nodesUnder } from './brush-tool';
import type { Tool } from './tool';

export const ramp: Tool = {
  title: 'Ramp',
  shortcut: 'A',
  hint: 'Drag from one height to another to join them with an even slope.',
  preview: (context, { node }) => ({ nodes: nodesUnder(context, node, context.options.size - 1) }),
  press: ({ editor, options }, { node: from }) => ({
    moveTo(to) {
      if (to !== NONE) editor.revise('lay ramp', (draft) => layRamp(draft, from, to, options.size - 1));
    },
  }),
};

export const river = brushTool({
  title: 'River',
  shortcut: 'W',
  hint: 'Draw from the source to the mouth. The river never climbs, and cuts its own valley.',
  radius: (options) => options.river.size - 1,
  load: ({ options }) => ({ label: 'draw river', brush: riverBrush(options.river) }),
});

export const ridge = brushTool({
  title: 'Ridge',
  shortcut: 'J',
  hint: 'Draw along the crest to pile up a range of mountains.',
  radius: (options) => options.ridge.size - 1,
  load: ({ options, random }) => ({ label: 'draw ridge', brush: ridgeBrush({ ...options.ridge, random }) }),
});
