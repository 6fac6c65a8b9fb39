import { isUsable } from './panes';

const WAYS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };
const GROUPS = '[role=group], nav, [role=dialog], section, aside, main';

/** In any toolbar or list of buttons, the arrow keys lead to the neighbours. */
export function moveAmongButtons(press: KeyboardEvent): void {
  const { target, key, defaultPrevented, ctrlKey, metaKey, altKey } = press;
  const way = WAYS[key];
  if (!way || defaultPrevented || ctrlKey || metaKey || altKey) return;
  if (!(target instanceof HTMLButtonElement) || target.matches('[role], [aria-haspopup]')) return;
  const kind = target.matches('.row') && /Up|Down/.test(key) ? 'button.row' : 'button';
  const buttons = [...(target.closest(GROUPS)?.querySelectorAll<HTMLElement>(kind) ?? [])].filter(isUsable);
  press.preventDefault();
  buttons[buttons.indexOf(target) + way]?.focus();
}
