<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import { onMount } from 'svelte';
  import type { SampleMap } from '../../../engine/host/api';
  import { openMap } from '../../map/open-map.svelte';
  import PlayList from '../../playtest/scenario/PlayList.svelte';
  import Button from '../../ui/Button.svelte';
  import Kbd from '../../ui/Kbd.svelte';
  import { warmUp } from '../../viewport/warm-up';
  import { app } from '../app.svelte';
  import CommandButton from '../CommandButton.svelte';
  import { commands } from '../commands.svelte';
  import logo from '../logo.svg';
  import StatusItem from '../StatusItem.svelte';
  import TourOffer from '../tour/TourOffer.svelte';
  import { mapFacts } from './map-facts';
  import RecentMaps from './RecentMaps.svelte';
  import picture from './sample.jpg';

  const WAYS_IN = [
    { id: 'map.new', title: 'New map', detail: 'Start from bare ground' },
    {
      id: 'map.generate',
      title: 'Generate a map',
      detail: 'Continents, islands, hills or valleys',
    },
    { id: 'map.open', title: 'Open map', detail: 'Also Widelands and Settlers II' },
    { id: 'mod.new', title: 'New mod', detail: 'A tribe, a scenario, an AI or a map' },
    { id: 'mod.open', title: 'Open mod', detail: 'Go on with a mod’s folder' },
    { id: 'library.open', title: 'Mod library', detail: 'Install what others have made' },
  ];

  const samples = app.host.sampleMaps();

  onMount(() => warmUp(app.content));

  async function play({ path }: SampleMap): Promise<void> {
    if (await openMap.open(path)) await commands.run('play.start');
  }
</script>

<div class="welcome">
  <div class="start column">
    <header>
      <img src={logo} alt="" width="60" height="60" />
      <div>
        <h1>Waystead</h1>
        <p class="muted">Shape a land. Press Play. Watch it get settled.</p>
      </div>
    </header>
    <TourOffer />
    <div>
      {#each WAYS_IN as { id, title, detail } (id)}
        {const command = $derived(commands.get(id))}
        <button class="row way" onclick={() => commands.run(id)}>
          <span class="sign">
            {#if command?.icon}<command.icon size={18} />{/if}
          </span>
          <span class="grow column"><strong>{title}</strong><span class="muted">{detail}</span></span>
          <Kbd shortcut={commands.keyOf(id)} />
        </button>
      {/each}
    </div>
    <div class="learn">
      <CommandButton id="help.tutorials">Tutorials</CommandButton>
      <CommandButton id="help.manual">Manual</CommandButton>
    </div>
    <RecentMaps />
  </div>
  <div class="games column">
    <PlayList />
    {#await samples then [sample, ...others]}
      {#if sample}
        <section class="sample" aria-label="Sample map">
          <img src={picture} alt="A village that AI players built on the sample map" />
          <div class="caption">
            <h2>{sample.name} <small class="muted">{mapFacts(sample)}</small></h2>
            <p class="muted">{sample.description}</p>
            <div>
              <Button variant="primary" icon={Play} onclick={() => play(sample)}>Play the sample</Button>
              <Button icon={Pencil} data-command="map.sample" onclick={() => openMap.open(sample.path)}>
                Edit it
              </Button>
            </div>
          </div>
          {#if others.length > 0}
            <div class="others" role="group" aria-label="More maps">
              {#each others as map (map.path)}
                <button class="row" title={map.description} onclick={() => openMap.open(map.path)}>
                  <span class="grow truncate">{map.name}</span>
                  <small class="muted numeric">{mapFacts(map)}</small>
                </button>
              {/each}
            </div>
          {/if}
        </section>
      {/if}
    {/await}
  </div>
</div>

<StatusItem workspace="welcome">Drop a map or a saved game anywhere in this window to open it</StatusItem>
<StatusItem workspace="welcome" side="right">Version {app.launch.version}</StatusItem>

<style>
  .welcome {
    display: grid;
    grid-template-columns: minmax(300px, 400px) minmax(320px, clamp(600px, 42vw, 860px));
    place-content: safe center;
    gap: 64px;
    height: 100%;
    padding: 24px 40px;
    overflow-y: auto;
  }
  .start {
    gap: 22px;
  }
  header {
    display: flex;
    align-items: center;
    gap: 14px;
    padding-left: 4px;
  }
  h1 {
    font: 600 34px/1.15 var(--font-display);
    letter-spacing: -0.01em;
  }
  .way {
    gap: 12px;
    padding: 7px 8px;
    border-radius: 8px;
  }
  .way strong {
    font-size: 14px;
    font-weight: 600;
  }
  .learn {
    display: flex;
    margin: -14px 0 -8px 6px;
  }
  .sign {
    display: flex;
    padding: 9px;
    border-radius: 8px;
    background: var(--accent-soft);
    color: var(--accent);
  }
  .games {
    align-self: safe center;
    gap: 16px;
    min-height: auto;
  }
  .sample {
    flex: none;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: 14px;
    background: var(--raised);
    box-shadow: var(--shadow);
  }
  .sample img {
    display: block;
    width: 100%;
    height: clamp(170px, 100vh - 490px, min(24vw, 484px));
    object-fit: cover;
  }
  .caption {
    display: grid;
    gap: 6px;
    padding: 16px 20px 20px;
    --control: 34px;
  }
  .others {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(240px, 40%), 1fr));
    gap: 0 8px;
    padding: 8px 12px;
    border-top: 1px solid var(--border);
  }
  h2 {
    font: 600 20px var(--font-display);
  }
  h2 small {
    margin-left: 8px;
    font: 12px var(--font);
  }
  .caption div {
    display: flex;
    gap: 8px;
    margin-top: 8px;
  }
</style>
