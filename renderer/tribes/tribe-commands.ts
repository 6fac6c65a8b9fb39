import ArrowLeft from '@lucide/svelte/icons/arrow-left';
import Braces from '@lucide/svelte/icons/braces';
import Copy from '@lucide/svelte/icons/copy';
import CopyPlus from '@lucide/svelte/icons/copy-plus';
import Play from '@lucide/svelte/icons/play';
import Plus from '@lucide/svelte/icons/plus';
import TextCursor from '@lucide/svelte/icons/text-cursor-input';
import Trash from '@lucide/svelte/icons/trash-2';
import Undo from '@lucide/svelte/icons/undo-2';
import { NONE } from '../../engine/map/lattice';
import { removeEntries } from '../../engine/mod/refactor/edit-entry';
import { ADDABLE, deleteEntry, dependantsOf, leftOverBy } from '../../engine/mod/refactor/new-entry';
import { openMap } from '../map/open-map.svelte';
import { mod } from '../mod/open-mod.svelte';
import { playtest } from '../playtest/playtest.svelte';
import { app } from '../shell/app.svelte';
import type { Command } from '../shell/commands.svelte';
import { confirm } from '../ui/ask.svelte';
import { editor, type Request } from './editor.svelte';
import { placeOf } from './entry-place';
import { historyCommands } from './history-commands';
import { importSound } from './import-asset';
import { formOf } from './sections';

const MOST_NAMED = 8;

const canEdit = (): boolean => !mod.readOnly && editor.tribe !== '';
const isOwn = (): boolean => editor.data.defines(editor.selected);
const ask = (request: Request): void => void (editor.request = request);

export function tribeCommands(): Command[] {
  return [
    ...historyCommands('tribes', editor.history, (way) => editor.step(way)),
    ...addCommands(),
    ...entryCommands(),
    ...viewCommands(),
  ].map((command) => Object.assign(command, { workspaces: ['tribes'] as const }));
}

function addCommands(): Command[] {
  const common = { menu: 'Tools', enabled: canEdit, icon: Plus } as const;
  return [
    {
      ...common,
      id: 'tribes.clone',
      title: 'Clone tribe…',
      icon: CopyPlus,
      run: () => ask({ dialog: 'clone' }),
    },
    ...ADDABLE.map((section) => ({
      ...common,
      id: `tribes.add.${section}`,
      title: `Add a ${formOf(section).noun}…`,
      run: () => ask({ dialog: 'new', section }),
    })),
    {
      ...common,
      id: 'tribes.add.sounds',
      title: 'Import a sound…',
      async run() {
        const id = await importSound();
        if (id) editor.open({ section: 'sounds', id });
      },
    },
  ];
}

function entryCommands(): Command[] {
  const common = { menu: 'Edit', group: 1 } as const;
  return [
    {
      ...common,
      id: 'tribes.duplicate',
      title: 'Duplicate…',
      shortcuts: ['Mod+D'],
      icon: Copy,
      enabled: canEdit,
      run: () =>
        ask(
          editor.selected.section === 'tribes'
            ? { dialog: 'clone' }
            : { dialog: 'duplicate', key: editor.selected },
        ),
    },
    {
      ...common,
      id: 'tribes.rename',
      title: 'Rename the id everywhere…',
      shortcuts: ['F2'],
      icon: TextCursor,
      enabled: isOwn,
      run: () => ask({ dialog: 'rename', key: editor.selected }),
    },
    { ...common, id: 'tribes.delete', title: 'Delete…', icon: Trash, enabled: isOwn, run: deleteSelected },
    {
      ...common,
      id: 'tribes.revert',
      title: 'Revert all overrides of this entry',
      icon: Undo,
      enabled: () => !isOwn() && editor.data.ownLayer(editor.selected) !== undefined,
      run: () =>
        editor.apply(
          `reverting of ${editor.nameOf(editor.selected)}`,
          removeEntries(editor.data, [editor.selected]),
        ),
    },
  ];
}

function viewCommands(): Command[] {
  const common = { menu: 'View', group: 1 } as const;
  return [
    {
      id: 'tribes.play',
      title: 'Play this tribe',
      menu: 'Play',
      shortcuts: ['F5'],
      icon: Play,
      enabled: () => editor.tribe !== '',
      run: playTribe,
    },
    {
      ...common,
      id: 'tribes.graph',
      title: 'Production graph',
      shortcuts: ['Mod+G'],
      checked: () => editor.view === 'graph',
      run: () => (editor.view = editor.view === 'graph' ? 'form' : 'graph'),
    },
    {
      ...common,
      id: 'tribes.back',
      title: 'Back to the previous entry',
      icon: ArrowLeft,
      enabled: () => editor.canGoBack,
      run: () => editor.goBack(),
    },
    {
      ...common,
      id: 'tribes.json',
      title: 'Show the JSON',
      icon: Braces,
      enabled: () => editor.data.has(editor.selected),
      run: () => mod.reveal(placeOf(editor.data, editor.selected)),
    },
  ];
}

/** On the open map, or else on the sample, with the tribe in the first seat. */
async function playTribe(): Promise<void> {
  if (!openMap.document) await openMap.open((await app.host.sampleMaps())[0].path);
  const { document } = openMap;
  if (!document) return;
  // Stopping the game comes back to where it was started from.
  app.workspace = 'tribes';
  playtest.follow(document);
  const start = document.map.starts.findIndex((node) => node !== NONE);
  playtest.choices = {
    ...playtest.choices,
    [start]: { ...playtest.choices[start], tribe: editor.tribe, playing: true },
  };
  await playtest.play();
}

async function deleteSelected(): Promise<void> {
  const key = editor.selected;
  const name = editor.nameOf(key);
  const users = dependantsOf(editor.data, key).map((user) => editor.nameOf(user));
  const listed =
    users.slice(0, MOST_NAMED).join(', ') +
    (users.length > MOST_NAMED ? ` and ${users.length - MOST_NAMED} more` : '');
  const message =
    users.length > 0
      ? `It is used by ${listed}. The mod will not play until those are changed.`
      : 'No other entry needs it.';
  const others = key.section === 'tribes' ? leftOverBy(editor.data, key.id).length : 0;
  const also =
    others > 0 ? ` The ${others} wares, workers, buildings and models that only it uses go with it.` : '';
  if (await confirm(`Delete ${name}?`, message + also, 'Delete'))
    editor.apply(`deleting of ${name}`, deleteEntry(editor.data, key));
}
