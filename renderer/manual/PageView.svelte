<script lang="ts">
  import { showError } from '../ui/toasts.svelte';
  import { PAGES } from './book';
  import { findWords } from './find-words';
  import { manual } from './manual.svelte';
  import { splitAddress } from './page';
  import './page.css';
  import { renderPage } from './render-page';

  const HIGHLIGHT = 'manual-search';

  const page = $derived(PAGES.get(splitAddress(manual.visit.address).path));
  const html = $derived(page && renderPage(page));
  let scroller = $state() as HTMLElement;

  $effect(() => {
    const { address, words, scrollTop } = manual.visit;
    const heading = scroller.querySelector(`[data-anchor="${splitAddress(address).anchor}"]`);
    const found = heading ? findWords(heading, words) : [];
    CSS.highlights.set(HIGHLIGHT, new Highlight(...found));
    scroller.scrollTop = scrollTop ?? 0;
    if (scrollTop === undefined) {
      heading?.scrollIntoView();
      found.at(0)?.startContainer.parentElement?.scrollIntoView({ block: 'nearest' });
    }
    scroller.focus();
    return () => CSS.highlights.delete(HIGHLIGHT);
  });

  function onclick(click: MouseEvent): void {
    const control = (click.target as Element).closest<HTMLElement>('[data-address], [data-copy]');
    if (!control) return;
    click.preventDefault();
    if (control.dataset.address) manual.show(control.dataset.address);
    else copy(control).catch(showError);
  }

  async function copy(button: HTMLElement): Promise<void> {
    await navigator.clipboard.writeText(button.previousElementSibling?.textContent ?? '');
    button.textContent = 'Copied';
    button.addEventListener('blur', () => (button.textContent = 'Copy'), { once: true });
  }
</script>

<!-- It takes the focus to be scrolled, and hears the clicks of the links and buttons in it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions, a11y_click_events_have_key_events -->
<article
  class="manual-page"
  tabindex="0"
  aria-label={page?.title}
  bind:this={scroller}
  {onclick}
  onscroll={() => (manual.visit.scrollTop = scroller.scrollTop)}
>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- our own pages, with all markup in them escaped -->
  {@html html}
</article>
