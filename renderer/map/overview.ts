import Maximize from '@lucide/svelte/icons/maximize';
import type { Command } from '../shell/commands.svelte';
import { viewFromAbove } from '../viewport/camera-rig';
import { ROW_STEP } from '../viewport/surface';
import type { Viewport } from '../viewport/viewport-types';
import type { MapDocument } from './map-document.svelte';

export function overviewCommand(document: MapDocument, viewport: () => Viewport | undefined): Command {
  return {
    id: 'map.overview',
    title: 'Look at the whole map from above',
    menu: 'View',
    group: 1,
    shortcuts: ['0'],
    icon: Maximize,
    workspaces: ['map'],
    run: () => viewport()?.setCamera(viewFromAbove(document.map.width, document.map.height * ROW_STEP)),
  };
}
