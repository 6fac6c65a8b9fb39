<script lang="ts">
  import { keepInView } from '../ui/keep-in-view';
  import { INDEX } from './addresses';
  import { CONTENTS } from './book';
  import { manual } from './manual.svelte';
  import { splitAddress } from './page';

  const current = $derived(splitAddress(manual.visit.address).path);
</script>

{#snippet entry(path: string, title: string)}
  <button
    class="row"
    aria-current={path === current}
    onclick={() => manual.show(path)}
    {@attach path === current && keepInView}
  >
    <span class="truncate">{title}</span>
  </button>
{/snippet}

<nav aria-label="Contents">
  {@render entry(INDEX, 'Contents')}
  {#each CONTENTS as { heading, pages } (heading)}
    <h2 class="heading">{heading}</h2>
    {#each pages as { path, title, sections } (path)}
      {@render entry(path, title)}
      {#each path === current ? sections.filter(({ level }) => level === 2) : [] as section (section.anchor)}
        <button class="row section muted" onclick={() => manual.show(`${path}#${section.anchor}`)}>
          <span class="truncate">{section.heading}</span>
        </button>
      {/each}
    {/each}
  {/each}
</nav>

<style>
  h2 {
    padding: 14px 8px 4px;
  }
  .section {
    min-height: 24px;
    padding-left: 22px;
    font-size: 12px;
  }
</style>
