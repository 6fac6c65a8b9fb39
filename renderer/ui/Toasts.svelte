<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import Button from './Button.svelte';
  import { toasts } from './toasts.svelte';

  const ICONS = { notice: CircleCheck, warning: TriangleAlert, error: CircleAlert };
</script>

<div class="stack" data-toasts>
  {#each toasts.shown as toast (toast)}
    {const Glyph = $derived(ICONS[toast.kind])}
    <div class="popup toast {toast.kind}" role={toast.kind === 'notice' ? 'status' : 'alert'}>
      <span class="sign"><Glyph size={17} /></span>
      <p>{toast.message}</p>
      <Button variant="quiet" icon={X} aria-label="Dismiss" onclick={() => toasts.dismiss(toast)} />
    </div>
  {/each}
</div>

<style>
  .stack {
    position: fixed;
    right: 12px;
    bottom: 36px;
    z-index: var(--layer-popup);
    display: grid;
    gap: 8px;
    width: 400px;
    pointer-events: auto;
  }
  /* A dialog has its buttons at the right. */
  :global(body:has(.dialog)) .stack {
    right: auto;
    left: 12px;
    width: 300px;
  }
  .toast {
    display: flex;
    gap: 9px;
    max-height: 30vh;
    padding: 6px 6px 6px 12px;
  }
  .sign {
    padding-top: 5px;
    color: var(--good);
  }
  .warning .sign {
    color: var(--warning);
  }
  .error .sign {
    color: var(--danger);
  }
  p {
    flex: 1;
    padding: 5px 0;
    overflow-wrap: anywhere;
    white-space: pre-line;
    user-select: text;
  }
</style>
