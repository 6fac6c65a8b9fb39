import { type Area, boxBetween, joinAreas, pointNear, rimsOf, unfold } from '../../../engine/map/edit/area';
import { type Clip, type Landing, landedNode, moveArea, pasteClip } from '../../../engine/map/edit/clip';
import type { Draft } from '../../../engine/map/edit/draft';
import { lineBetween } from '../../../engine/map/edit/geometry';
import { NONE } from '../../../engine/map/lattice';
import { carry, nodeAtPoint, nodePoint, type Point, UPRIGHT } from '../../../engine/map/plane';
import { finish, type Work } from '../../../engine/map/work';
import type { Content } from '../../../engine/mod/content';
import { nodesUnder } from './brush-tool';
import type { Gesture, Tool, ToolContext } from './tool';

/** How an object shows in the preview of a paste. */
const OBJECT_GHOST = '#2f4a2c';
/** Up to this many nodes, with their images, the map follows a drag. More go where they are dropped. */
const LIVE_NODES = 1000;
/** Of a larger clip, the preview shows the rim alone. */
const PREVIEWED_NODES = 3000;

const isLive = ({ editor }: ToolContext, nodes: number): boolean =>
  nodes * editor.symmetry.poses.length <= LIVE_NODES;

/** Evenly spread, and few enough to be looked at for each move of the pointer. */
const thinned = (places: number[]): number[] =>
  places.filter((_, at) => at % Math.ceil(places.length / PREVIEWED_NODES) === 0);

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
    const begin = options.selects === 'box' ? drawBox : brushOver;
    const { moveTo, release } = grabs ? move(context, node) : { moveTo: begin(context, node) };
    return { moveTo: (to) => to !== NONE && moveTo(to), release, cancel: () => (desk.selection = old) };
  },
};

function drawBox({ editor: { lattice }, desk }: ToolContext, first: number): (to: number) => void {
  const kept = desk.selection;
  const anchor = nodePoint(lattice, first);
  let corner = anchor;
  return (to) => {
    corner = pointNear(lattice, to, corner);
    desk.selection = joinAreas(lattice, kept, boxBetween(lattice, anchor, corner));
  };
}

function brushOver(context: ToolContext, first: number): (to: number) => void {
  const { editor, desk, options } = context;
  const add = (centres: number[]): void => {
    const nodes = centres.flatMap((centre) => nodesUnder(context, centre, options.size - 1));
    desk.selection = joinAreas(editor.lattice, desk.selection, nodes);
  };
  let last = first;
  add([first]);
  return (to) => {
    add(lineBetween(editor.lattice, last, to));
    last = to;
  };
}

/** Moves or turns the selection in one step, and leaves it on its new place. */
export function* movingSelection(
  { editor, desk, options }: Pick<ToolContext, 'editor' | 'desk' | 'options'>,
  label: string,
  landing: Landing,
): Work {
  const area = desk.selection;
  desk.selection =
    (yield* editor.editing(label, (draft) => moveArea(draft, area, landing, options.parts))) ?? area;
}

function move(context: ToolContext, grabbed: number): { moveTo: (to: number) => void; release?: () => void } {
  const { editor, desk, options } = context;
  const { lattice } = editor;
  const label = 'move selection';
  const area = desk.selection;
  const { middle } = unfold(lattice, area);
  const carried = (point: Point, to: number): number =>
    nodeAtPoint(lattice, carry(point, nodePoint(lattice, grabbed), UPRIGHT, nodePoint(lattice, to)));
  if (isLive(context, area.length)) {
    const moveTo = (to: number): void => {
      const node = carried(middle, to);
      if (node === NONE) return;
      editor.revise(label, (draft) => {
        desk.selection =
          to === grabbed ? area : finish(moveArea(draft, area, { ...UPRIGHT, node }, options.parts));
      });
    };
    return { moveTo };
  }

  let rim: Point[] = [];
  let dropped = grabbed;
  desk.run(
    label,
    (function* findRim(): Work {
      rim = thinned((yield* rimsOf(lattice, area)).inner).map((place) => nodePoint(lattice, area[place]));
    })(),
  );
  return {
    moveTo(to) {
      if (carried(middle, to) === NONE) return;
      dropped = to;
      desk.selection = joinAreas(
        lattice,
        rim.map((point) => carried(point, to)),
      );
    },
    release() {
      desk.selection = area;
      if (dropped !== grabbed)
        desk.run(label, movingSelection(context, label, { ...UPRIGHT, node: carried(middle, dropped) }));
    },
  };
}

function ghostOf({ terrains }: Content, clip: Clip, place: number): string {
  return clip.objects[place] === NONE
    ? terrains[Math.max(0, clip.terrains[place * 6])].look.color
    : OBJECT_GHOST;
}

export const paste: Tool = {
  title: 'Paste',
  shortcut: 'Mod+V',
  hint: 'Click to paste, or hold and drag to try places. Comma and full stop turn it, X and Y flip it, Escape ends.',
  preview({ editor, content, clipboard: { clip, pose } }, { node }) {
    if (!clip) return { nodes: [node], warning: 'Select and copy something first, in this map or another.' };
    const places = clip.u.length > PREVIEWED_NODES ? thinned(clip.rim) : [...clip.u.keys()];
    const landing = { ...pose, node };
    const ghost = new Map(
      places.map((place) => [
        landedNode(editor.lattice, clip, landing, place),
        ghostOf(content, clip, place),
      ]),
    );
    ghost.delete(NONE);
    return { nodes: [node, ...ghost.keys()], ghost: editor.openStep ? undefined : ghost };
  },
  press(context, aim): Gesture | undefined {
    const { editor, desk, options, clipboard } = context;
    const { clip } = clipboard;
    if (!clip) return undefined;
    let { node } = aim;
    const work = (draft: Draft): Work<Area> =>
      pasteClip(draft, clip, { ...clipboard.pose, node }, options.parts);
    const follows = isLive(context, clip.u.length);
    const moveTo = (to: number): void => {
      if (to === NONE) return;
      node = to;
      if (follows) editor.revise('paste', (draft) => finish(work(draft)));
    };
    moveTo(node);
    return { moveTo, release: follows ? undefined : () => desk.run('paste', editor.editing('paste', work)) };
  },
};
