import { tabbable } from 'tabbable';

const EDITORS = 'canvas, .monaco-editor, [role=grid], [role=tree]';
const AREAS = '[data-pane], nav, section[aria-label], .window > *';

/** A side bar is one pane, however many sections it has. */
const paneOf = (element: Element | null): Element | null | undefined =>
  element?.closest(EDITORS) ?? element?.closest('aside') ?? element?.closest(AREAS);

/** What last had the focus in each pane. */
const lastIn = new WeakMap<Element, HTMLElement>();

export const isUsable = (element: Element): boolean =>
  element.checkVisibility() && !element.matches(':disabled');

export function noteFocus(element: HTMLElement): void {
  const pane = paneOf(element);
  if (pane) lastIn.set(pane, element);
}

/** Moves the focus to the next pane or the one before, where it was left. */
export function focusPane(way: 1 | -1): void {
  const firstIn = new Map<Element, HTMLElement | SVGElement>();
  for (const stop of tabbable(document.body)) {
    const pane = paneOf(stop);
    if (pane && !firstIn.has(pane) && !stop.matches('[role=separator]')) firstIn.set(pane, stop);
  }
  const panes = [...firstIn.keys()];
  const current = panes.findIndex((pane) => pane === paneOf(document.activeElement));
  const pane = panes.at((current < 0 && way < 0 ? -1 : current + way) % panes.length);
  if (!pane) return;
  const last = lastIn.get(pane);
  (last && isUsable(last) ? last : firstIn.get(pane))?.focus();
}
