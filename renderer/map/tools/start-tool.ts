import { nextPlayer, placeStart, removeStart, startFault } from '../../../engine/map/edit/starts';
import { NONE } from '../../../engine/map/lattice';
import { MAX_STARTS } from '../../../engine/map/map-data';
import { START_FAULTS } from '../wording';
import type { Tool, ToolContext } from './tool';

const GRAB_DISTANCE = 1;

function playerAt({ editor: { map, lattice } }: ToolContext, node: number): number {
  return map.starts.findIndex((start) => start !== NONE && lattice.distance(start, node) <= GRAB_DISTANCE);
}

/** Whose start a press puts on this node: the chosen player's, the one that it grabs, or the next. */
function playerFor(context: ToolContext, node: number): number {
  const { starts } = context.editor.map;
  const { movingPlayer } = context.options;
  if (movingPlayer !== undefined && movingPlayer <= starts.length) return movingPlayer;
  const grabbed = playerAt(context, node);
  return grabbed === NONE ? nextPlayer(starts) : grabbed;
}

export const starts: Tool = {
  title: 'Place starts',
  shortcut: 'P',
  hint: 'Click to place a player’s start, or drag one to move it. Shift+click removes it.',

  preview(context, { node, shift }) {
    const { ground, lattice, map, symmetry } = context.editor;
    const nodes = lattice.disc(node, 1);
    if (shift) return { nodes };
    const player = playerFor(context, node);
    if (player === NONE) return { nodes, warning: `A map holds at most ${MAX_STARTS} starts.` };
    if (!symmetry.isWhole(node)) return { nodes, warning: 'An image of this start would fall off the map.' };
    const fault = startFault(ground, map.starts, player, node);
    return { nodes, warning: fault && `No headquarters fits here: ${START_FAULTS[fault]}.` };
  },

  press(context, { node, shift }) {
    const { editor, options } = context;
    const player = shift ? playerAt(context, node) : playerFor(context, node);
    const grabs = player === playerAt(context, node) && options.movingPlayer === undefined;
    options.movingPlayer = undefined;
    if (player === NONE) return undefined;
    if (shift) {
      editor.edit('remove start', (draft) => removeStart(draft, player));
      return undefined;
    }
    const label = (editor.map.starts[player] ?? NONE) === NONE ? 'place start' : 'move start';
    const moveTo = (to: number): void => {
      const isTaken = editor.map.starts.includes(to);
      if (to !== NONE && !isTaken) editor.extend(label, (draft) => placeStart(draft, player, to));
    };
    if (!grabs) moveTo(node);
    return { moveTo };
  },
};
