<!-- The frame of the dialog that `editor.request` asks for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { messageOf } from '../../ui/toasts.svelte';
  import { editor } from '../editor.svelte';

  interface Props {
    title: string;
    verb: string;
    width?: number;
    /** Why it cannot be done as it stands. */
    fault?: string;
    ready?: boolean;
    /** What it throws is shown, and keeps the dialog open. */
    onsubmit: () => void;
    oncancel?: () => void;
    children: Snippet;
  }
  let { title, verb, width, fault, ready = true, onsubmit, oncancel, children }: Props = $props();

  let thrown = $state('');

  function submit(): void {
    try {
      onsubmit();
      editor.request = undefined;
    } catch (error) {
      thrown = messageOf(error);
    }
  }

  function cancel(): void {
    oncancel?.();
    editor.request = undefined;
  }
</script>

<Dialog
  bind:open={() => true, cancel}
  {title}
  {width}
  {verb}
  ready={ready && fault === undefined}
  fault={fault ?? thrown}
  onsubmit={submit}
>
  {@render children()}
</Dialog>
