import { commands } from './commands.svelte';

const TEXT_FIELDS =
  'input:not([type=range], [type=checkbox], [type=radio]), textarea, .monaco-editor, [role=grid], [data-own-keys]';
const POPUPS =
  ':is([role=dialog], [role=menu]):not([data-state=closed]), [role=combobox][aria-expanded=true], [aria-haspopup=listbox][aria-expanded=true]';
/** With Ctrl or Command, these edit text. */
const EDITING_KEYS = /^([acvxyz]|Arrow.*|Backspace|Delete|Home|End)$/i;
const PRESSED = ':is(button, input, summary, a, [role=treeitem]):focus-visible';
const LISTS = ':is([role=treeitem], input[type=range], [role=separator]):focus-visible';
/** The controls that a key is left to, besides text fields. */
const OWNERS: Partial<Record<string, string>> = {
  ' ': PRESSED,
  Enter: `${PRESSED}, [data-cursor]`,
  Home: LISTS,
  End: LISTS,
  Delete: '[role=treeitem]',
};

/** Runs the command that a key press stands for, unless the focused control has a use for that key. */
export function runShortcut(press: KeyboardEvent): void {
  const command = commands.forKeyPress(press);
  if (!command || !(press.target instanceof Element) || press.target.matches('[data-recording]')) return;
  const withModifier = press.ctrlKey || press.metaKey;
  const isGlobal =
    /^F\d+$/.test(press.key) || (withModifier && !press.altKey && !EDITING_KEYS.test(press.key));
  const inPopup = document.querySelector(POPUPS) !== null;
  if (!isGlobal && (inPopup || press.target.closest(TEXT_FIELDS))) return;
  if (!withModifier && !press.altKey && press.target.matches(OWNERS[press.key] ?? ':not(*)')) return;
  // Also behind a dialog, where it runs nothing: a browser would reload the page on F5.
  press.preventDefault();
  press.stopPropagation();
  if (!inPopup) void commands.run(command.id);
}
