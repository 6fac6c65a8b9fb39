import { openMap } from '../map/open-map.svelte';
import { app } from '../shell/app.svelte';
import type { Command } from '../shell/commands.svelte';
import { worthDock } from './worth-dock.svelte';
import { isWorthTable } from './worth-tables';

export const TABLE_VIEWS = [
  { value: 'grid', label: 'Grid', title: 'Show tables as a grid' },
  { value: 'both', label: 'Both', title: 'Show tables as a grid and as text' },
  { value: 'text', label: 'Text', title: 'Show tables as text' },
] as const;

type TableView = (typeof TABLE_VIEWS)[number]['value'];

const PREFERENCE = 'tableView';

export const tableView = (): TableView =>
  TABLE_VIEWS.find(({ value }) => value === app.settings.preferences[PREFERENCE])?.value ?? 'both';

/** `path` gives the table in front. */
export function tableCommands(path: () => string): Command[] {
  const menu = { menu: 'View', group: 3 } as const;
  return [
    ...TABLE_VIEWS.map(({ value, title }) => ({
      ...menu,
      id: `tables.${value}`,
      title,
      checked: () => tableView() === value,
      run: () => app.setPreference(PREFERENCE, value),
    })),
    {
      ...menu,
      id: 'tables.onMap',
      title: 'Edit this table beside the map’s site worth',
      enabled: () => isWorthTable(path()),
      async run() {
        const table = path();
        if (openMap.document) app.workspace = 'map';
        else await openMap.open((await app.host.sampleMaps())[0].path);
        worthDock.path = table;
      },
    },
  ];
}
