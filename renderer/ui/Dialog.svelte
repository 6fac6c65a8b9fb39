<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { onceTrue } from './once-true.svelte';

  interface Props {
    open: boolean;
    title: string;
    width?: number;
    children: Snippet;
    /** Names the button beside Cancel, which calls `onsubmit` once the fields are valid, as does Enter. */
    verb?: string;
    ready?: boolean;
    /** What went wrong, shown below the fields. */
    fault?: string;
    /** Other buttons than those. */
    actions?: Snippet;
    onsubmit?: () => void;
  }
  let {
    open = $bindable(),
    title,
    width = 440,
    children,
    verb,
    ready = true,
    fault,
    actions,
    onsubmit,
  }: Props = $props();
  // The library's parts are slow to mount, and most dialogs are never opened.
  const wasOpened = onceTrue(() => open);

  let form = $state<HTMLFormElement>();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit?.();
  }

  function focusFirstField(event: Event): void {
    const first =
      form?.querySelector<HTMLElement>('input, textarea, [type=submit]') ??
      form?.querySelector<HTMLElement>(".body [aria-pressed='true']");
    if (!first) return;
    event.preventDefault();
    first.focus();
  }

  function stayForToasts(event: Event): void {
    if (event.target instanceof Element && event.target.closest('[data-toasts]')) event.preventDefault();
  }
</script>

{#if wasOpened()}<Dialog.Root bind:open>
    <Dialog.Portal>
      <Dialog.Overlay class="scrim" />
      <Dialog.Content
        class="dialog"
        style="width: {width}px"
        onOpenAutoFocus={focusFirstField}
        onInteractOutside={stayForToasts}
      >
        <form bind:this={form} onsubmit={submit}>
          <header>
            <Dialog.Title class="truncate panel-title">{title}</Dialog.Title>
            <Button variant="quiet" icon={X} aria-label="Close" onclick={() => (open = false)} />
          </header>
          <div class="body">
            {@render children()}
            {#if fault}<p role="alert">{fault}</p>{/if}
          </div>
          {#if verb}
            <footer>
              <Button onclick={() => (open = false)}>Cancel</Button>
              <Button type="submit" variant="primary" disabled={!ready}>{verb}</Button>
            </footer>
          {:else if actions}<footer>{@render actions()}</footer>{/if}
        </form>
      </Dialog.Content>
    </Dialog.Portal>
  </Dialog.Root>{/if}

<style>
  form {
    display: flex;
    flex-direction: column;
    max-height: 88vh;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 12px 12px 6px 20px;
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: 6px 20px 20px;
    overflow-y: auto;
  }
  footer {
    display: flex;
    justify-content: flex-end;
    gap: 8px;
    padding: 12px 20px;
    border-top: 1px solid var(--border);
  }
</style>
