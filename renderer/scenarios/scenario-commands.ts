import Braces from '@lucide/svelte/icons/braces';
import Copy from '@lucide/svelte/icons/copy';
import ListStart from '@lucide/svelte/icons/list-start';
import Play from '@lucide/svelte/icons/play';
import Plus from '@lucide/svelte/icons/plus';
import Trash from '@lucide/svelte/icons/trash-2';
import type { EntryKey } from '../../engine/mod/refactor/mod-data';
import { mod } from '../mod/open-mod.svelte';
import { lobby } from '../playtest/scenario/lobby.svelte';
import type { Command } from '../shell/commands.svelte';
import { historyCommands } from '../tribes/history-commands';
import { duplicate, newCampaign, playtestScenario, remove } from './actions';
import { editor } from './editor.svelte';
import { TABS } from './parts';
import { revealJson } from './places';

const withKey = (run: (key: EntryKey) => unknown) => (): unknown => editor.key && run(editor.key);
const hasKey = (): boolean => editor.key !== undefined;

async function play({ section, id }: EntryKey): Promise<void> {
  if (section === 'scenarios') return playtestScenario();
  await mod.saveAll();
  await lobby.show({ kind: 'campaign', id });
}

export function scenarioCommands(): Command[] {
  const all: Command[] = [
    ...historyCommands('scenarios', editor.history, (way) => editor.step(way)),
    {
      id: 'scenarios.new',
      title: 'New scenario…',
      menu: 'Tools',
      icon: Plus,
      enabled: () => !mod.readOnly,
      run: () => (editor.dialog = 'new'),
    },
    {
      id: 'scenarios.newCampaign',
      title: 'New campaign…',
      menu: 'Tools',
      icon: Plus,
      enabled: () => !mod.readOnly && editor.data.keys('scenarios').length > 0,
      run: newCampaign,
    },
    {
      id: 'scenarios.duplicate',
      title: 'Duplicate…',
      menu: 'Edit',
      group: 1,
      icon: Copy,
      enabled: () => !mod.readOnly && hasKey(),
      run: withKey(duplicate),
    },
    {
      id: 'scenarios.delete',
      get title() {
        if (editor.key && !editor.data.defines(editor.key)) return 'Drop my changes to it';
        return editor.isScenario ? 'Delete the scenario' : 'Delete the campaign';
      },
      menu: 'Edit',
      group: 1,
      icon: Trash,
      enabled: () => editor.key !== undefined && editor.data.ownLayer(editor.key) !== undefined,
      run: withKey(remove),
    },
    {
      id: 'scenarios.json',
      title: 'Show the JSON',
      menu: 'View',
      group: 6,
      icon: Braces,
      enabled: hasKey,
      run: withKey((key) => revealJson(key, editor.view.item ?? TABS[editor.view.tab].slice(0, 1))),
    },
    {
      id: 'scenarios.play',
      title: 'Save and playtest',
      menu: 'Play',
      shortcuts: ['F5'],
      icon: Play,
      enabled: hasKey,
      run: withKey(play),
    },
    {
      id: 'scenarios.playFrom',
      title: 'Playtest from a step…',
      menu: 'Play',
      icon: ListStart,
      enabled: () => editor.isScenario,
      run: () => (editor.dialog = 'steps'),
    },
  ];
  // Assigned, since a copy would freeze the titles.
  return all.map((command) => Object.assign(command, { workspaces: ['scenarios'] as const }));
}
