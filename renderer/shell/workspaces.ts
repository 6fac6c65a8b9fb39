import CodeXml from '@lucide/svelte/icons/code-xml';
import FlaskConical from '@lucide/svelte/icons/flask-conical';
import MapIcon from '@lucide/svelte/icons/map';
import Package from '@lucide/svelte/icons/package';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import Swords from '@lucide/svelte/icons/swords';
import Users from '@lucide/svelte/icons/users';
import type { Component } from 'svelte';
import MapView from '../map/MapView.svelte';
import type { Icon } from '../ui/icon';

export interface WorkspaceEntry<Id extends string = string> {
  id: Id;
  name: string;
  icon: Icon;
  /** A function `load` is called on the first visit. The component then stays mounted, and is hidden when left. */
  view: { component: Component } | { load: () => Promise<{ default: Component }> };
}

const eager = <Id extends string>(
  id: Id,
  name: string,
  icon: Icon,
  component: Component,
): WorkspaceEntry<Id> => ({
  id,
  name,
  icon,
  view: { component },
});

const lazy = <Id extends string>(
  id: Id,
  name: string,
  icon: Icon,
  load: () => Promise<{ default: Component }>,
): WorkspaceEntry<Id> => ({ id, name, icon, view: { load } });

/** In the order of the switcher. */
export const WORKSPACES = [
  eager('map', 'Map', MapIcon, MapView),
  lazy('tribes', 'Tribes', Users, () => import('../tribes/TribesWorkspace.svelte')),
  lazy('scenarios', 'Scenarios', ScrollText, () => import('../scenarios/ScenariosWorkspace.svelte')),
  lazy('scripts', 'Scripts', CodeXml, () => import('../scripts/ScriptsWorkspace.svelte')),
  lazy('playtest', 'Playtest', Swords, () => import('../playtest/PlaytestWorkspace.svelte')),
  lazy('lab', 'Lab', FlaskConical, () => import('../lab/LabWorkspace.svelte')),
  lazy('publish', 'Publish', Package, () => import('../publish/PublishWorkspace.svelte')),
];

export type WorkspaceId = (typeof WORKSPACES)[number]['id'];
