import Layers from '@lucide/svelte/icons/layers';
import Flame from '@lucide/svelte/icons/flame';
import Footprints from '@lucide/svelte/icons/footprints';
import Gem from '@lucide/svelte/icons/gem';
import LandPlot from '@lucide/svelte/icons/land-plot';
import type { MapEditor } from '../../../engine/map/edit/map-editor';
import type { Work } from '../../../engine/map/work';
import type { Content } from '../../../engine/mod/content';
import type { Icon } from '../../ui/icon';
import { heightOverlay } from './height-overlay';
import type { MapOverlay } from './map-overlay';
import { buildSpaceOverlay, resourceOverlay } from './site-overlays';
import { walkingOverlay } from './walking-overlay';
import { worthOverlay } from './worth-overlay';

interface OverlayKind {
  title: string;
  shortcut: string;
  icon: Icon;
  /** `painted` is the resource in hand, if there is one. */
  create: (editor: MapEditor, content: Content, painted?: number) => MapOverlay | Work<MapOverlay>;
}

export const OVERLAYS = {
  buildSpace: { title: 'Show build space', shortcut: 'B', icon: LandPlot, create: buildSpaceOverlay },
  resources: { title: 'Show resources', shortcut: 'Shift+D', icon: Gem, create: resourceOverlay },
  heights: { title: 'Show height contours', shortcut: 'C', icon: Layers, create: heightOverlay },
  walking: { title: 'Show walking distance', shortcut: 'Shift+W', icon: Footprints, create: walkingOverlay },
  worth: {
    title: 'Show site worth',
    shortcut: 'Shift+V',
    icon: Flame,
    create: (editor, content) => worthOverlay(editor, content),
  },
} satisfies Record<string, OverlayKind>;

export type OverlayId = keyof typeof OVERLAYS;

export const OVERLAY_IDS = Object.keys(OVERLAYS) as OverlayId[];
