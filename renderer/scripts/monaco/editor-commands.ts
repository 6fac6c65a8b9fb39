import { type Command, commands } from '../../shell/commands.svelte';
import { matchesShortcut } from '../../ui/shortcut';
import { monaco } from './monaco';

const PREFIX = 'code.';
const ACTIONS = [
  { action: 'undo', title: 'Undo text edit', shortcuts: ['Mod+Z'], group: 0 },
  { action: 'redo', title: 'Redo text edit', shortcuts: ['Mod+Shift+Z', 'Mod+Y'], group: 0 },
  { action: 'actions.find', title: 'Find in file…', shortcuts: ['Mod+F'], group: 5 },
  { action: 'editor.action.gotoLine', title: 'Go to line…', shortcuts: ['Mod+G'], group: 5 },
  { action: 'editor.action.revealDefinition', title: 'Go to definition', shortcuts: ['F12'], group: 5 },
  { action: 'editor.action.marker.next', title: 'Next problem in file', shortcuts: ['F8'], group: 5 },
  { action: 'editor.action.commentLine', title: 'Comment or uncomment', shortcuts: ['Mod+/'], group: 5 },
];

/** Puts Monaco's most used actions in the menus and the palette. */
export function editorCommands(view: monaco.editor.ICodeEditor): Command[] {
  return ACTIONS.map(({ action, ...shown }) => ({
    ...shown,
    id: PREFIX + action,
    menu: 'Edit',
    workspaces: ['scripts', 'playtest'],
    run: () => {
      view.focus();
      view.trigger('menu', action, null);
    },
  }));
}

/** Gives the editor the user's shortcuts in place of its own. Reactive; returns the way to stop. */
export function followChangedKeys(view: monaco.editor.ICodeEditor): () => void {
  const changed = ACTIONS.flatMap(({ action }) => {
    const keys = commands.changedKeys[PREFIX + action];
    return keys ? [{ action, keys }] : [];
  });
  const unbound = monaco.editor.addKeybindingRules(
    changed.map(({ action }) => ({ keybinding: 0, command: `-${action}` })),
  );
  const listening = view.onKeyDown((press) => {
    const found = changed.find(({ keys }) => keys.some((key) => matchesShortcut(key, press.browserEvent)));
    if (!found) return;
    press.preventDefault();
    press.stopPropagation();
    view.trigger('keyboard', found.action, null);
  });
  return () => {
    unbound.dispose();
    listening.dispose();
  };
}
