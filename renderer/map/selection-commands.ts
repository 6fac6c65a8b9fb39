import Copy from '@lucide/svelte/icons/copy';
import FlipLeftRight from '@lucide/svelte/icons/carets-to-axis-dashed-vertical';
import FlipTopBottom from '@lucide/svelte/icons/carets-to-axis-dashed-horizontal';
import RotateLeft from '@lucide/svelte/icons/rotate-ccw';
import RotateRight from '@lucide/svelte/icons/rotate-cw';
import Scissors from '@lucide/svelte/icons/scissors';
import Stamp from '@lucide/svelte/icons/stamp';
import Trash from '@lucide/svelte/icons/trash';
import { unfold, wholeMap } from '../../engine/map/edit/area';
import { clearArea, copyArea, pasteClip } from '../../engine/map/edit/clip';
import type { Draft } from '../../engine/map/edit/draft';
import {
  LEFT_RIGHT,
  nodeAtPoint,
  type Pose,
  thenPose,
  TOP_BOTTOM,
  turned,
  UPRIGHT,
} from '../../engine/map/plane';
import { between, unlessCancelled, type Work } from '../../engine/map/work';
import type { Command } from '../shell/commands.svelte';
import { toasts } from '../ui/toasts.svelte';
import { clipboard } from './clipboard.svelte';
import type { MapDocument } from './map-document.svelte';
import { movingSelection } from './tools/select-tools';
import type { Workbench } from './workbench.svelte';

export const POSE_COMMANDS = [
  { id: 'map.turnLeft', title: 'Turn 60° left', key: ',', icon: RotateLeft, pose: turned(5) },
  { id: 'map.turnRight', title: 'Turn 60° right', key: '.', icon: RotateRight, pose: turned(1) },
  { id: 'map.flipAcross', title: 'Flip left and right', key: 'X', icon: FlipLeftRight, pose: LEFT_RIGHT },
  { id: 'map.flipOver', title: 'Flip top and bottom', key: 'Y', icon: FlipTopBottom, pose: TOP_BOTTOM },
];

/** What can be done with the selection, and with what is about to be pasted. */
export function selectionCommands(document: MapDocument, bench: Workbench): Command[] {
  const { parts } = bench.options;
  const hasSelection = (): boolean => bench.tool === 'select' && document.selection.length > 0;
  const onSelection = { menu: 'Edit', group: 1, enabled: hasSelection } as const;
  const middleNode = (): number => {
    const { lattice } = document.editor;
    return nodeAtPoint(lattice, unfold(lattice, document.selection).middle);
  };

  // A job may wait behind another, so each looks at the document only once it runs.
  function* copy(): Work<boolean> {
    const { editor, selection } = document;
    const copied = yield* unlessCancelled(copyArea(editor, selection));
    if (!copied) return false;
    clipboard.clip = copied.result;
    clipboard.pose = UPRIGHT;
    toasts.show(`Copied ${selection.length.toLocaleString('en')} nodes. Paste them here or in another map.`);
    return true;
  }

  function* selectAll(): Work {
    document.selection = yield* wholeMap(document.editor.lattice);
  }

  function* clear(label: string): Work {
    yield* document.editor.editing(label, (draft) => clearArea(draft, document.selection, parts));
  }

  function* cut(): Work {
    if (yield* between(0, 0.2, copy())) yield* between(0.2, 1, clear('cut'));
  }

  function* mirror(): Work {
    yield* document.editor.editing('mirror selection', function* (draft: Draft): Work {
      const clip = yield* between(0, 0.2, copyArea(draft, document.selection));
      yield* between(0.2, 1, pasteClip(draft, clip, { ...UPRIGHT, node: middleNode() }, parts));
    });
  }

  function* turnSelection(label: string, pose: Pose): Work {
    if (document.selection.length === 0) return;
    const context = { editor: document.editor, desk: document, options: bench.options };
    yield* movingSelection(context, label, { ...pose, node: middleNode() });
  }

  async function turn(label: string, pose: Pose): Promise<void> {
    if (bench.tool === 'paste') clipboard.pose = thenPose(clipboard.pose, pose);
    else if (await document.confirmMove()) document.run(label, turnSelection(label, pose));
  }

  return [
    {
      id: 'map.selectAll',
      title: 'Select the whole map',
      menu: 'Edit',
      group: 1,
      shortcuts: ['Mod+A'],
      run() {
        bench.choose('select');
        document.run('select', selectAll());
      },
    },
    {
      ...onSelection,
      id: 'map.cut',
      title: 'Cut the selection',
      shortcuts: ['Mod+X'],
      icon: Scissors,
      run: () => document.run('cut', cut()),
    },
    {
      ...onSelection,
      id: 'map.copy',
      title: 'Copy the selection',
      shortcuts: ['Mod+C'],
      icon: Copy,
      run: () => document.run('copy', copy()),
    },
    {
      ...onSelection,
      id: 'map.delete',
      title: 'Clear the selection to bare ground',
      shortcuts: ['Delete', 'Backspace'],
      icon: Trash,
      run: () => document.run('clear selection', clear('clear selection')),
    },
    {
      ...onSelection,
      id: 'map.mirror',
      title: 'Copy the selection onto its images',
      icon: Stamp,
      enabled: () => hasSelection() && document.symmetry !== 'none',
      run: () => document.run('mirror selection', mirror()),
    },
    ...POSE_COMMANDS.map(({ key, pose, ...face }): Command => ({
      ...face,
      menu: 'Edit',
      group: 2,
      shortcuts: [key],
      enabled: () => hasSelection() || (bench.tool === 'paste' && clipboard.clip !== undefined),
      run: () => turn(pose.flipped ? 'flip selection' : 'turn selection', pose),
    })),
  ];
}
