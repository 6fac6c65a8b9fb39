<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages';
  import CommandButton from '../shell/CommandButton.svelte';
  import ListHeading from '../ui/ListHeading.svelte';
  import SideList from '../ui/SideList.svelte';
  import { editor } from './editor.svelte';
  import { problemsOf } from './places';
  import ProblemMark from './ProblemMark.svelte';

  const LISTS = [
    { section: 'scenarios', title: 'Scenarios', adds: 'scenarios.new' },
    { section: 'campaigns', title: 'Campaigns', adds: 'scenarios.newCampaign' },
  ] as const;

  const { data } = $derived(editor);
</script>

<SideList label="Scenarios and campaigns">
  {#each LISTS as { section, title, adds } (section)}
    <ListHeading {title}><CommandButton id={adds} /></ListHeading>
    {#each data
      .keys(section)
      .sort((a, b) => Number(data.defines(b)) - Number(data.defines(a))) as key (key.id)}
      <button
        class="row"
        aria-current={editor.key?.section === section && editor.key.id === key.id}
        onclick={() => editor.show({ key })}
      >
        <span class="grow truncate">{editor.nameOf(key)}</span>
        <ProblemMark problems={problemsOf(key)} />
        {#if !data.defines(key)}
          <small class="muted truncate">
            {data.ownLayer(key) ? 'changed' : data.layers(key)[0].file.modId}
          </small>
        {/if}
      </button>
    {/each}
  {/each}
  <ListHeading title="Texts" />
  <button
    class="row"
    aria-current={editor.view.key === 'translations'}
    onclick={() => editor.show({ key: 'translations' })}
  >
    <Languages size={15} />Translations
  </button>
</SideList>

<style>
  /* The mod's id gives way before the name does. */
  .row > .grow {
    flex: auto;
  }
  small {
    flex-shrink: 1000;
  }
</style>
