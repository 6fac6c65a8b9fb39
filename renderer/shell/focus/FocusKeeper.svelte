<!-- Moves the focus between panes, and brings it back when a key has closed or hidden what held it. -->
<script lang="ts">
  import { commands } from '../commands.svelte';
  import { moveAmongButtons } from './arrow-keys';
  import { focusPane, isUsable, noteFocus } from './panes';

  const REMEMBERED = 30;

  /** Within the workspaces, latest first. Weak, or it would keep closed editors alive. */
  let trail: WeakRef<HTMLElement>[] = [];

  function onfocusin({ target }: FocusEvent): void {
    if (!(target instanceof HTMLElement)) return;
    noteFocus(target);
    if (target.closest('main'))
      trail = [new WeakRef(target), ...trail.filter((other) => other.deref() !== target)].slice(
        0,
        REMEMBERED,
      );
  }

  function bringBack(): void {
    const { activeElement, body } = document;
    if (activeElement && activeElement !== body && activeElement.checkVisibility()) return;
    const visited = trail.flatMap((element) => element.deref() ?? []);
    // A click on nothing took it away, as the user wanted.
    if (document.querySelector('[role=dialog], [role=menu]') || (visited[0] && isUsable(visited[0]))) return;
    // A small field would take the next shortcut for text.
    const views = document.querySelectorAll<HTMLElement>('main canvas[tabindex]');
    [...visited, ...views]
      .find((element) => isUsable(element) && !element.matches('input'))
      ?.focus({ preventScroll: true });
  }

  const pane = { menu: 'View', group: 7 } as const;
  $effect(() =>
    commands.register(
      {
        ...pane,
        id: 'view.nextPane',
        title: 'Next pane',
        shortcuts: ['F7', 'Mod+F6'],
        run: () => focusPane(1),
      },
      {
        ...pane,
        id: 'view.previousPane',
        title: 'Previous pane',
        shortcuts: ['Shift+F7', 'Mod+Shift+F6'],
        run: () => focusPane(-1),
      },
    ),
  );
</script>

<svelte:window {onfocusin} onkeydown={moveAmongButtons} onkeyup={bringBack} />
