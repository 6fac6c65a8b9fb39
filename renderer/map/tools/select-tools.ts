import { boxBetween, pointNear, unfold } from '../../../engine/map/edit/area';
import { type ClipNode, landedNodes, moveArea, pasteClip } from '../../../engine/map/edit/clip';
import { lineBetween } from '../../../engine/map/edit/geometry';
import { NONE } from '../../../engine/map/lattice';
import { carry, nodeAtPoint, nodePoint, UPRIGHT } from '../../../engine/map/plane';
import type { Content } from '../../../engine/mod/content';
import { nodesUnder } from './brush-tool';
import type { Gesture, Tool, ToolContext } from './tool';

/** How an object shows in the preview of a paste. */
const OBJECT_GHOST = '#2f4a2c';

export const select: Tool = {
  title: 'Select and move',
  shortcut: 'M',
  hint: 'Drag to select, and with Shift to add. Drag the selection to move it.',
  isSingle: true,
  preview: (context, { node }) => ({
    nodes: context.options.selects === 'brush' ? nodesUnder(context, node, context.options.size - 1) : [node],
  }),
  press(context, { node, shift }) {
    const { desk, options } = context;
    const old = desk.selection;
    const grabs = !shift && old.includes(node);
    if (grabs && !desk.mayMoveNodes()) return undefined;
    if (!grabs && !shift) desk.selection = [];
    const begin = grabs ? move : options.selects === 'box' ? drawBox : brushOver;
    const moveTo = begin(context, node);
    return { moveTo: (to) => to !== NONE && moveTo(to), cancel: () => (desk.selection = old) };
  },
};

function drawBox({ editor: { lattice }, desk }: ToolContext, first: number): (to: number) => void {
  const kept = desk.selection;
  const anchor = nodePoint(lattice, first);
  let corner = anchor;
  return (to) => {
    corner = pointNear(lattice, to, corner);
    desk.selection = [...new Set([...kept, ...boxBetween(lattice, anchor, corner)])];
  };
}

function brushOver(context: ToolContext, first: number): (to: number) => void {
  const { editor, desk, options } = context;
  const add = (centres: number[]): void => {
    const nodes = centres.flatMap((centre) => nodesUnder(context, centre, options.size - 1));
    desk.selection = [...new Set([...desk.selection, ...nodes])];
  };
  let last = first;
  add([first]);
  return (to) => {
    add(lineBetween(editor.lattice, last, to));
    last = to;
  };
}

function move({ editor, desk, options }: ToolContext, grabbed: number): (to: number) => void {
  const { lattice } = editor;
  const area = desk.selection;
  const { middle } = unfold(lattice, area);
  return (to) => {
    const node = nodeAtPoint(
      lattice,
      carry(middle, nodePoint(lattice, grabbed), UPRIGHT, nodePoint(lattice, to)),
    );
    if (node === NONE) return;
    editor.revise('move selection', (draft) => {
      desk.selection = to === grabbed ? area : moveArea(draft, area, { ...UPRIGHT, node }, options.parts);
    });
  };
}

function ghostOf({ terrains }: Content, from: ClipNode): string {
  return from.object === NONE ? terrains[Math.max(0, from.terrains[0])].look.color : OBJECT_GHOST;
}

export const paste: Tool = {
  title: 'Paste',
  shortcut: 'Mod+V',
  hint: 'Click to paste, or hold and drag to try places. Comma and full stop turn it, X and Y flip it, Escape ends.',
  preview({ editor, content, clipboard: { clip, pose } }, { node }) {
    if (!clip) return { nodes: [node], warning: 'Select and copy something first, in this map or another.' };
    const landed = [...landedNodes(editor.lattice, clip, { ...pose, node })];
    return {
      nodes: landed.map(([to]) => to),
      ghost: editor.openStep ? undefined : new Map(landed.map(([to, from]) => [to, ghostOf(content, from)])),
    };
  },
  press({ editor, options, clipboard }, aim): Gesture | undefined {
    const { clip } = clipboard;
    if (!clip) return undefined;
    const moveTo = (node: number): void => {
      if (node === NONE) return;
      editor.revise('paste', (draft) => pasteClip(draft, clip, { ...clipboard.pose, node }, options.parts));
    };
    moveTo(aim.node);
    return { moveTo };
  },
};
