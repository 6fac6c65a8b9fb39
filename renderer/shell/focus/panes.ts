import { tabbable } from 'tabbable';

const PANES =
  'canvas, .monaco-editor, [role=grid], [role=tree], [data-pane], aside, nav, section[aria-label], .window > *';

/** What last had the focus in each pane. */
const lastIn = new WeakMap<Element, HTMLElement>();

export const isUsable = (element: Element): boolean =>
  element.checkVisibility() && !element.matches(':disabled');

export function noteFocus(element: HTMLElement): void {
  const pane = element.closest(PANES);
  if (pane) lastIn.set(pane, element);
}

/** Moves the focus to the next pane or the one before, where it was left. */
export function focusPane(way: 1 | -1): void {
  const firstIn = new Map<Element, HTMLElement | SVGElement>();
  for (const stop of tabbable(document.body)) {
    const pane = stop.closest(PANES);
    if (pane && !firstIn.has(pane) && !stop.matches('[role=separator]')) firstIn.set(pane, stop);
  }
  const panes = [...firstIn.keys()];
  const current = panes.findIndex((pane) => pane === document.activeElement?.closest(PANES));
  const pane = panes.at((current < 0 && way < 0 ? -1 : current + way) % panes.length);
  if (!pane) return;
  const last = lastIn.get(pane);
  (last && isUsable(last) ? last : firstIn.get(pane))?.focus();
}
