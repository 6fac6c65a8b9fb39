import { commands } from './commands.svelte';

const TEXT_FIELDS = 'input:not([type=range], [type=checkbox], [type=radio]), textarea, .monaco-editor, [role=grid]';
const POPUPS =
  '[role=dialog], [role=menu], [role=combobox][aria-expanded=true], [aria-haspopup=listbox][aria-expanded=true]';
/** With Ctrl or Command, these edit text. */
const EDITING_KEYS = /^([acvxyz]|Arrow.*|Backspace|Delete|Home|End)$/i;

/** Runs the command that a key press stands for, unless the focused control has a use for that key. */
export function runShortcut(press: KeyboardEvent): void {
  const command = commands.forKeyPress(press);
  if (!command || !(press.target instanceof Element)) return;
  const withModifier = press.ctrlKey || press.metaKey;
  const isGlobal =
    /^F\d+$/.test(press.key) || (withModifier && !press.altKey && !EDITING_KEYS.test(press.key));
  const inPopup = document.querySelector(POPUPS) !== null;
  if (!isGlobal && (inPopup || press.target.closest(TEXT_FIELDS))) return;
  if (press.key === ' ' && press.target.matches(':is(button, input):focus-visible')) return;
  // Also behind a dialog, where it runs nothing: a browser would reload the page on F5.
  press.preventDefault();
  press.stopPropagation();
  if (!inPopup) void commands.run(command.id);
}
