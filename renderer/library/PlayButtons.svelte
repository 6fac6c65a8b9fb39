<!-- A button for each campaign of an installed mod, and for each scenario outside of those. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { MatchSetup } from '../../engine/lab/match-types';
  import { entriesOf } from '../../engine/mod/scenario/find';
  import { mod } from '../mod/open-mod.svelte';
  import { playtest } from '../playtest/playtest.svelte';
  import { app } from '../shell/app.svelte';
  import Button from '../ui/Button.svelte';
  import { showError } from '../ui/toasts.svelte';
  import { library } from './library.svelte';

  let { id }: { id: string } = $props();

  async function nextMission(campaign: string): Promise<MatchSetup> {
    const { missions } = (await app.host.listPlayables()).campaigns.find((other) => other.id === campaign)!;
    return app.host.missionSetup(
      campaign,
      (missions.find(({ state }) => state === 'open') ?? missions[0]).id,
    );
  }

  const games = $derived.by(() => {
    const root = mod.mods.find((loaded) => loaded.id === id)?.root;
    if (root === undefined) return [];
    const { campaigns, scenarios } = app.content;
    const missions = campaigns.flatMap((campaign) => campaign.missions.map(({ scenario }) => scenario));
    const singles = entriesOf({ root, files: {} }, scenarios).filter(
      (scenario) => !missions.includes(scenario.id),
    );
    return [
      ...entriesOf({ root, files: {} }, campaigns).map((entry) => ({
        entry,
        setUp: () => nextMission(entry.id),
      })),
      ...singles.map((entry) => ({ entry, setUp: () => app.host.scenarioSetup(entry.id) })),
    ];
  });

  async function play(setUp: () => Promise<MatchSetup>): Promise<void> {
    await playtest.open({ setup: await setUp() }, 0);
    library.open = false;
    await playtest.setSpeed(1, false);
  }
</script>

{#each games as { entry, setUp } (entry)}
  <Button variant="primary" icon={Play} onclick={() => play(setUp).catch(showError)}>
    {games.length === 1 ? 'Play' : `Play ${entry.name}`}
  </Button>
{/each}
