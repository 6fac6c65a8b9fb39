import { flattenBrush, noiseBrush, raiseBrush, smoothBrush } from '../../../engine/map/edit/height-brushes';
import { levelSite } from '../../../engine/map/edit/level-site';
import { Footing, SPACE_REACH } from '../../../engine/map/build-space';
import { brushTool, type LoadedBrush } from './brush-tool';
import type { Tool } from './tool';
import type { ToolOptions } from './tool-options';

// Over one half at the weakest, so that a single click always shows.
const LEAST_RISE = 0.5;
const MOST_RISE = 3;

const riseOf = ({ strength }: ToolOptions): number =>
  LEAST_RISE + ((MOST_RISE - LEAST_RISE) * strength) / 100;

function slopeBrush(options: ToolOptions, up: boolean): LoadedBrush {
  return {
    label: up ? 'raise ground' : 'lower ground',
    brush: raiseBrush(riseOf(options) * (up ? 1 : -1)),
    falloff: options.falloff / 100,
  };
}

export const raise = brushTool({
  title: 'Raise',
  shortcut: 'R',
  hint: 'Drag or hold to raise the ground. Shift lowers it.',
  buildsUp: true,
  load: ({ options }, { shift }) => slopeBrush(options, !shift),
});

export const lower = brushTool({
  title: 'Lower',
  shortcut: 'L',
  hint: 'Drag or hold to lower the ground. Shift raises it.',
  buildsUp: true,
  load: ({ options }, { shift }) => slopeBrush(options, shift),
});

export const smooth = brushTool({
  title: 'Smooth',
  shortcut: 'S',
  hint: 'Drag or hold to soften slopes.',
  buildsUp: true,
  load: ({ options }) => ({ label: 'smooth ground', brush: smoothBrush(), falloff: options.falloff / 100 }),
});

export const flatten = brushTool({
  title: 'Flatten',
  shortcut: 'F',
  hint: 'Drag to spread one height and make room for buildings.',
  buildsUp: true,
  load: ({ editor, options }, { node }) => ({
    label: 'flatten ground',
    brush: flattenBrush(options.fixedLevel ? options.level : editor.map.heights[node]),
    falloff: options.falloff / 100,
  }),
});

export const noise = brushTool({
  title: 'Roughen',
  shortcut: 'N',
  hint: 'Drag or hold to add hillocks and hollows.',
  buildsUp: true,
  load: ({ options, random }) => ({
    label: 'roughen ground',
    brush: noiseBrush(riseOf(options), options.grain, random),
    falloff: options.falloff / 100,
  }),
});

export const level: Tool = {
  title: 'Level for a large building',
  shortcut: 'V',
  hint: 'Click to level and clear just enough ground for a large building.',
  preview({ editor: { lattice, ground } }, { node }) {
    const isFirm = lattice.disc(node, 1).every((near) => ground.footings[near] === Footing.building);
    return {
      nodes: lattice.disc(node, SPACE_REACH),
      warning: isFirm ? undefined : 'This terrain bears no large building, however level it is.',
    };
  },
  press({ editor }, { node }) {
    editor.edit('level a site', (draft) => levelSite(draft, node));
    return undefined;
  },
};
