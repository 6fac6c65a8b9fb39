<!-- A heading with its buttons, over a form that scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, actions, children }: { title: string; actions?: Snippet; children: Snippet } = $props();
</script>

<div class="sheet">
  <div class="inner">
    <header>
      <h1 class="page-title truncate">{title}</h1>
      {@render actions?.()}
    </header>
    {@render children()}
  </div>
</div>

<style>
  .sheet {
    flex: 1;
    min-width: 0;
    min-height: 0;
    padding: 12px 20px 40px;
    overflow-y: auto;
  }
  .inner {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    max-width: 920px;
  }
  header {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  h1 {
    flex: 1;
  }
</style>
