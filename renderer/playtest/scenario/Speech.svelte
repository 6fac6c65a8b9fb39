<!-- A message, with its speaker's picture as wide as `--width`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MessageView } from '../../../engine/lab/scenario/view-types';
  import type { Content } from '../../../engine/mod/content';
  import Picture from './Picture.svelte';

  interface Props {
    content: Content;
    message: MessageView;
    /** Below the text. */
    children?: Snippet;
  }
  let { content, message, children }: Props = $props();

  const heading = $derived([message.speaker, message.title].filter(Boolean).join(' · '));
</script>

<div class="speech">
  {#if message.picture}<Picture {content} path={message.picture} />{/if}
  <div class="column">
    {#if heading}<strong>{heading}</strong>{/if}
    <p>{message.text}</p>
    {@render children?.()}
  </div>
</div>

<style>
  .speech {
    display: flex;
    gap: 1em;
    min-width: 0;
    text-align: left;
  }
  .column {
    flex: 1;
    gap: 3px;
    overflow-wrap: anywhere;
  }
  strong {
    color: var(--accent);
    font: 600 1.1em var(--font-display);
  }
  p {
    flex: 1 1 auto;
    max-height: 38vh;
    overflow-y: auto;
    white-space: pre-line;
    user-select: text;
  }
</style>
