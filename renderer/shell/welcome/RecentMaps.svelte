<script lang="ts">
  import { openMap } from '../../map/open-map.svelte';
  import { app } from '../app.svelte';
  import RecentLabel from './RecentLabel.svelte';

  const SHOWN = 6;

  let recent = $state.raw(app.host.recentMaps());

  function clear(): void {
    recent = app.host.clearRecentMaps().then(() => []);
  }
</script>

<section aria-label="Recent maps">
  {#await recent then maps}
    <header>
      <h2 class="muted">Recent</h2>
      {#if maps.length > 0}<button class="muted" onclick={clear}>Clear</button>{/if}
    </header>
    {#each maps.slice(0, SHOWN) as map (map.path)}
      <button class="row" onclick={() => openMap.open(map.path)}>
        <RecentLabel {map} />
      </button>
    {:else}
      <p class="muted">The maps that you open or save will be listed here.</p>
    {/each}
  {/await}
</section>

<style>
  section {
    min-height: 120px;
  }
  header {
    display: flex;
    justify-content: space-between;
    margin: 0 8px 4px;
    padding-bottom: 5px;
    border-bottom: 1px solid var(--border);
    font-size: 12px;
  }
  h2 {
    font-size: inherit;
    font-weight: 600;
  }
  header button:hover {
    color: var(--text);
  }
  p {
    padding: 4px 8px;
  }
</style>
