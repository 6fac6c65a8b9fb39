<script lang="ts">
  import { openMap } from '../../map/open-map.svelte';
  import { visitMod } from '../../mod/mod-commands';
  import RecentModLabel from '../../mod/RecentModLabel.svelte';
  import { app } from '../app.svelte';
  import RecentLabel from './RecentLabel.svelte';

  const SHOWN = 6;
  const MODS_SHOWN = 3;

  const recentMods = app.host.recentMods();

  let recent = $state.raw(app.host.recentMaps());

  function clear(): void {
    recent = app.host.clearRecentMaps().then(() => []);
  }
</script>

<section aria-label="Recent maps">
  {#await Promise.all([recent, recentMods]) then [maps, mods]}
    {const shownMods = mods.slice(0, MODS_SHOWN)}
    <header>
      <h2 class="muted">Recent</h2>
      {#if maps.length > 0}<button class="muted" onclick={clear}>Clear</button>{/if}
    </header>
    {#each shownMods as item (item.root)}
      <button class="row" onclick={() => visitMod(item.root)}><RecentModLabel recent={item} /></button>
    {/each}
    {#each maps.slice(0, SHOWN - shownMods.length) as map (map.path)}
      <button class="row" onclick={() => openMap.open(map.path)}>
        <RecentLabel {map} />
      </button>
    {:else}
      {#if mods.length === 0}<p class="muted">The maps and mods that you open will be listed here.</p>{/if}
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
