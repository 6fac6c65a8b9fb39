<!-- A workspace has dozens of these, so the library's parts, which are slow to mount, exist only while one shows. -->
<script lang="ts" module>
  const DELAY_MILLISECONDS = 450;
  /** So soon after one has closed, the next shows at once. */
  const GRACE_MILLISECONDS = 300;
  const HIDING_EVENTS = ['pointerleave', 'pointerdown', 'click', 'blur'];

  let hideCurrent: (() => void) | undefined;
  let hiddenAt = -Infinity;
</script>

<script lang="ts">
  import { Tooltip } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { createAttachmentKey } from 'svelte/attachments';
  import Kbd from './Kbd.svelte';

  interface Props {
    text: string;
    shortcut?: string;
    side?: 'top' | 'right' | 'bottom' | 'left';
    /** Spread the given attributes on the element that the tooltip explains. */
    children: Snippet<[Record<symbol, unknown>]>;
  }
  let { text, shortcut, side = 'bottom', children }: Props = $props();
  const id = $props.id();
  let anchor = $state.raw<HTMLElement>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function hide(): void {
    clearTimeout(timer);
    if (hideCurrent !== hide) return;
    hideCurrent = undefined;
    hiddenAt = performance.now();
    // An element that is removed loses its focus in the middle of an update.
    queueMicrotask(() => hideCurrent !== hide && (anchor = undefined));
  }

  function watch(element: HTMLElement): () => void {
    const show = (): void => {
      hideCurrent?.();
      hideCurrent = hide;
      anchor = element;
    };
    const showAfter = (milliseconds: number): void => {
      clearTimeout(timer);
      timer = setTimeout(show, milliseconds);
    };
    const hover = ({ pointerType, buttons }: PointerEvent): void => {
      if (pointerType === 'touch' || buttons !== 0) return;
      const isWarm = hideCurrent !== undefined || performance.now() - hiddenAt < GRACE_MILLISECONDS;
      showAfter(isWarm ? 0 : DELAY_MILLISECONDS);
    };
    const stop = new AbortController();
    const { signal } = stop;
    element.addEventListener('pointerenter', hover, { signal });
    element.addEventListener('focus', () => element.matches(':focus-visible') && showAfter(0), {
      signal,
    });
    for (const type of HIDING_EVENTS) element.addEventListener(type, hide, { signal });
    return () => {
      stop.abort();
      hide();
    };
  }

  $effect(() => {
    const described = anchor;
    if (!described) return;
    described.setAttribute('aria-describedby', id);
    return () => described.removeAttribute('aria-describedby');
  });

  const trigger = { [createAttachmentKey()]: watch };
</script>

{@render children(trigger)}
{#if anchor}
  <Tooltip.Provider disableHoverableContent>
    <Tooltip.Root open onOpenChange={hide}>
      <Tooltip.Portal>
        <Tooltip.Content
          {id}
          class="popup tooltip"
          role="tooltip"
          customAnchor={anchor}
          {side}
          sideOffset={6}
          collisionPadding={6}
        >
          {text}
          <Kbd {shortcut} />
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  </Tooltip.Provider>
{/if}

<style>
  :global(.popup.tooltip) {
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: 320px;
    padding: 4px 8px;
    font-size: 12px;
    pointer-events: none;
  }
</style>
