import { harbourFault, markHarbours } from '../../../engine/map/edit/harbours';
import { HARBOUR_FAULTS } from '../wording';
import type { Tool, ToolContext } from './tool';

const sitesNear = ({ editor: { map, lattice } }: ToolContext, node: number): number[] =>
  map.harbours.filter((site) => lattice.distance(site, node) <= 1);

export const harbours: Tool = {
  title: 'Harbour sites',
  shortcut: 'Shift+P',
  hint: 'Click on a coast to mark a harbour site, or on a site to remove it.',
  preview(context, { node }) {
    const near = sitesNear(context, node);
    if (near.length > 0) return { nodes: near };
    const fault = harbourFault(context.editor, node);
    return {
      nodes: context.editor.lattice.disc(node, 1),
      warning: fault && `No harbour fits here: ${HARBOUR_FAULTS[fault]}.`,
    };
  },
  press(context, { node }) {
    const near = sitesNear(context, node);
    if (near.length > 0)
      context.editor.edit('remove harbour site', (draft) => markHarbours(draft, near, false));
    else context.editor.edit('mark harbour site', (draft) => markHarbours(draft, [node], true));
    return undefined;
  },
};
