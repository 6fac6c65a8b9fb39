import CodeXml from '@lucide/svelte/icons/code-xml';
import MapIcon from '@lucide/svelte/icons/map';
import Swords from '@lucide/svelte/icons/swords';
import type { Icon } from '../ui/icon';
import type { Workspace } from './app.svelte';

/** In the order of the switcher. */
export const WORKSPACES: { id: Workspace; name: string; icon: Icon }[] = [
  { id: 'map', name: 'Map', icon: MapIcon },
  { id: 'scripts', name: 'Scripts', icon: CodeXml },
  { id: 'playtest', name: 'Playtest', icon: Swords },
];
