<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import type { RecentMap } from '../../engine/host/api';
  import { openMap } from '../map/open-map.svelte';
  import QuickPick from '../ui/QuickPick.svelte';
  import { toasts } from '../ui/toasts.svelte';
  import { app } from './app.svelte';
  import { commands } from './commands.svelte';
  import RecentLabel from './welcome/RecentLabel.svelte';

  let open = $state(false);
  let maps = $state.raw<RecentMap[]>([]);

  async function run(): Promise<void> {
    maps = await app.host.recentMaps();
    open = maps.length > 0;
    if (!open) toasts.show('There are no recent maps yet.');
  }

  $effect(() =>
    commands.register({ id: 'map.recent', title: 'Open recent map…', menu: 'File', icon: History, run }),
  );
</script>

<QuickPick
  bind:open
  label="Recent maps"
  placeholder="Type the name of a map"
  items={maps}
  words={({ name, path }) => `${name} ${path}`}
  onpick={({ path }) => openMap.open(path)}
>
  {#snippet row(map)}<RecentLabel {map} />{/snippet}
</QuickPick>
