<!-- A button for each campaign of an installed mod, and for each scenario outside of those. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { entriesOf } from '../../engine/mod/scenario/find';
  import { mod } from '../mod/open-mod.svelte';
  import { type Choice, lobby } from '../playtest/scenario/lobby.svelte';
  import { app } from '../shell/app.svelte';
  import Button from '../ui/Button.svelte';
  import { showError } from '../ui/toasts.svelte';
  import { library } from './library.svelte';

  let { id }: { id: string } = $props();

  const games = $derived.by(() => {
    const root = mod.mods.find((loaded) => loaded.id === id)?.root;
    if (root === undefined) return [];
    const { campaigns, scenarios } = app.content;
    const missions = campaigns.flatMap((campaign) => campaign.missions.map(({ scenario }) => scenario));
    const singles = entriesOf({ root, files: {} }, scenarios).filter(
      (scenario) => !missions.includes(scenario.id),
    );
    return [
      ...entriesOf({ root, files: {} }, campaigns).map((entry) => ({ entry, kind: 'campaign' as const })),
      ...singles.map((entry) => ({ entry, kind: 'scenario' as const })),
    ];
  });

  async function play(choice: Choice): Promise<void> {
    library.open = false;
    await lobby.show(choice);
  }
</script>

{#each games as { entry, kind } (entry)}
  <Button variant="primary" icon={Play} onclick={() => play({ kind, id: entry.id }).catch(showError)}>
    {games.length === 1 ? 'Play' : `Play ${entry.name}`}
  </Button>
{/each}
