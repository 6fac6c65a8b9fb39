<!-- The welcome screen's campaigns and scenarios. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { app } from '../../shell/app.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import { lobby } from './lobby.svelte';
  import Picture from './Picture.svelte';

  $effect(() => {
    void app.content;
    // A mod that does not load is reported where it is edited.
    lobby.refresh().catch(() => {});
  });

  const games = $derived([
    ...(lobby.playables?.campaigns ?? []).map((campaign) => {
      const won = campaign.missions.filter(({ state }) => state === 'won').length;
      const facts = `Campaign · ${won} of ${campaign.missions.length} missions won`;
      return { ...campaign, kind: 'campaign' as const, facts };
    }),
    ...(lobby.playables?.scenarios ?? []).map((one) => ({
      ...one,
      kind: 'scenario' as const,
      facts: 'Scenario',
    })),
  ]);
</script>

{#if games.length > 0}
  <section aria-label="Campaigns and scenarios">
    {#each games as { kind, id, name, description, picture, facts } (`${kind}/${id}`)}
      <button class="row" onclick={() => lobby.show({ kind, id }).catch(showError)}>
        <Picture content={app.content} path={picture} --width="112px" --height="63px" />
        <span class="grow column">
          <span class="truncate"><strong>{name}</strong><small class="muted">{facts}</small></span>
          <span class="about muted">{description}</span>
        </span>
        <Play size={18} color="var(--accent)" />
      </button>
    {/each}
  </section>
{/if}

<style>
  section {
    flex: none;
    max-height: 200px;
    padding: 4px;
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: 14px;
    background: var(--raised);
    box-shadow: var(--shadow);
  }
  .row {
    gap: 14px;
    padding: 6px 14px 6px 6px;
    border-radius: 10px;
  }
  strong {
    margin-right: 10px;
    font: 600 17px var(--font-display);
  }
  .about {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
