<script lang="ts">
  import { renderReadme } from '../../engine/mod/package/readme';

  let { text }: { text: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- it escapes all markup, and makes no links or pictures -->
<article>{@html renderReadme(text, 'showAddress')}</article>

<style>
  article {
    line-height: 1.55;
    overflow-wrap: anywhere;
    user-select: text;
  }
  article :global {
    > * + * {
      margin: 8px 0 0;
    }
    :is(h1, h2, h3) {
      font: 600 15px var(--font-display);
    }
    h1 {
      font-size: 19px;
    }
    * + :is(h1, h2, h3) {
      margin-top: 16px;
    }
    ul {
      list-style: disc;
    }
    :is(ul, ol) {
      padding-left: 22px;
    }
    code {
      padding: 1px 4px;
      border-radius: 3px;
      background: var(--hover);
      font: 12px var(--font-code);
    }
    pre code {
      display: block;
      padding: 8px;
      overflow-x: auto;
    }
    blockquote {
      padding-left: 10px;
      border-left: 3px solid var(--border-strong);
    }
    table {
      border-collapse: collapse;
    }
    :is(th, td) {
      padding: 3px 10px;
      border-bottom: 1px solid var(--border);
      text-align: left;
    }
    small {
      color: var(--text-muted);
    }
  }
</style>
