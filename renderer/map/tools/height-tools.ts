import { flattenBrush, raiseBrush, smoothBrush } from '../../../engine/map/edit/height-brushes';
import { brushTool, type LoadedBrush } from './brush-tool';
import type { ToolOptions } from './tool-options';

// Over one half at the weakest, so that a single click always shows.
const LEAST_RISE = 0.5;
const MOST_RISE = 3;

function slopeBrush({ strength }: ToolOptions, up: boolean): LoadedBrush {
  const rise = LEAST_RISE + ((MOST_RISE - LEAST_RISE) * strength) / 100;
  return { label: up ? 'raise ground' : 'lower ground', brush: raiseBrush(up ? rise : -rise) };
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
  load: () => ({ label: 'smooth ground', brush: smoothBrush() }),
});

export const flatten = brushTool({
  title: 'Flatten',
  shortcut: 'F',
  hint: 'Drag to spread one height and make room for buildings.',
  buildsUp: true,
  load: ({ editor, options }, { node }) => ({
    label: 'flatten ground',
    brush: flattenBrush(options.fixedLevel ? options.level : editor.map.heights[node]),
  }),
});
