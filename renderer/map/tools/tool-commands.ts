import Anchor from '@lucide/svelte/icons/anchor';
import ArrowDownToLine from '@lucide/svelte/icons/arrow-down-to-line';
import ArrowUpFromLine from '@lucide/svelte/icons/arrow-up-from-line';
import AudioWaveform from '@lucide/svelte/icons/audio-waveform';
import Castle from '@lucide/svelte/icons/castle';
import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
import Equal from '@lucide/svelte/icons/equal';
import Eraser from '@lucide/svelte/icons/eraser';
import Hand from '@lucide/svelte/icons/hand';
import HousePlus from '@lucide/svelte/icons/house-plus';
import Mountain from '@lucide/svelte/icons/mountain';
import PaintBucket from '@lucide/svelte/icons/paint-bucket';
import Paintbrush from '@lucide/svelte/icons/paintbrush';
import PawPrint from '@lucide/svelte/icons/paw-print';
import Pickaxe from '@lucide/svelte/icons/pickaxe';
import Pipette from '@lucide/svelte/icons/pipette';
import Route from '@lucide/svelte/icons/route';
import SquareDashed from '@lucide/svelte/icons/square-dashed';
import Trees from '@lucide/svelte/icons/trees';
import TriangleRight from '@lucide/svelte/icons/triangle-right';
import WavesHorizontal from '@lucide/svelte/icons/waves-horizontal';
import { MAX_BRUSH_RADIUS } from '../../../engine/map/edit/brush';
import type { Command } from '../../shell/commands.svelte';
import type { Icon } from '../../ui/icon';
import type { MapDocument } from '../map-document.svelte';
import type { Workbench } from '../workbench.svelte';
import { TOOL_GROUPS, type ToolId, TOOLS } from './tools';

const TOOL_ICONS: Record<ToolId, Icon> = {
  look: Hand,
  eyedropper: Pipette,
  select: SquareDashed,
  paste: ClipboardPaste,
  raise: ArrowUpFromLine,
  lower: ArrowDownToLine,
  smooth: WavesHorizontal,
  flatten: Equal,
  noise: AudioWaveform,
  ramp: TriangleRight,
  level: HousePlus,
  terrain: Paintbrush,
  fill: PaintBucket,
  river: Route,
  ridge: Mountain,
  objects: Trees,
  dwellers: PawPrint,
  resources: Pickaxe,
  erase: Eraser,
  starts: Castle,
  harbours: Anchor,
};

export function toolCommands(document: MapDocument, bench: Workbench): Command[] {
  const tools = TOOL_GROUPS.flatMap((ids, group) =>
    ids.map((id): Command => ({
      id: `map.tool.${id}`,
      title: TOOLS[id].title,
      menu: 'Tools',
      group,
      shortcuts: [TOOLS[id].shortcut],
      icon: TOOL_ICONS[id],
      checked: () => bench.tool === id,
      run: () => bench.choose(id),
    })),
  );
  const last = { menu: 'Tools', group: TOOL_GROUPS.length } as const;
  return [
    ...tools,
    {
      ...last,
      id: 'map.largerBrush',
      title: 'Larger brush',
      shortcuts: [']'],
      enabled: () => bench.sized !== undefined && bench.sized.size <= MAX_BRUSH_RADIUS,
      run: () => bench.sized && bench.sized.size++,
    },
    {
      ...last,
      id: 'map.smallerBrush',
      title: 'Smaller brush',
      shortcuts: ['['],
      enabled: () => bench.sized !== undefined && bench.sized.size > 1,
      run: () => bench.sized && bench.sized.size--,
    },
    {
      ...last,
      id: 'map.symmetry',
      title: 'Next symmetry',
      shortcuts: ['Shift+M'],
      run() {
        const kinds = document.symmetries;
        document.symmetry = kinds[(kinds.indexOf(document.symmetry) + 1) % kinds.length];
      },
    },
  ];
}
