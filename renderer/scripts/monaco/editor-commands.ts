import type { editor } from 'monaco-editor/editor';
import type { Command } from '../../shell/commands.svelte';

const ACTIONS = [
  { action: 'undo', title: 'Undo text edit', shortcuts: ['Mod+Z'], group: 0 },
  { action: 'redo', title: 'Redo text edit', shortcuts: ['Mod+Shift+Z'], group: 0 },
  { action: 'actions.find', title: 'Find in file…', shortcuts: ['Mod+F'], group: 5 },
  { action: 'editor.action.gotoLine', title: 'Go to line…', shortcuts: ['Mod+G'], group: 5 },
  { action: 'editor.action.marker.next', title: 'Next problem in file', shortcuts: ['F8'], group: 5 },
];

/** Puts Monaco's most used actions in the menus and the palette. */
export function editorCommands(view: editor.ICodeEditor): Command[] {
  return ACTIONS.map(({ action, ...shown }) => ({
    ...shown,
    id: `code.${action}`,
    menu: 'Edit',
    run: () => {
      view.focus();
      view.trigger('menu', action, null);
    },
  }));
}
