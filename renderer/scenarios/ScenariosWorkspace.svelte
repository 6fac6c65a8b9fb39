<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { LEVELS } from '../../engine/mod/schema/game-options';
  import BrokenFiles from '../mod/BrokenFiles.svelte';
  import EditStatus from '../mod/EditStatus.svelte';
  import { mod } from '../mod/open-mod.svelte';
  import { app } from '../shell/app.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import { commands } from '../shell/commands.svelte';
  import { homeOf } from '../tribes/entry-place';
  import Choice from '../ui/Choice.svelte';
  import { wordChoices } from '../ui/choices';
  import EmptyState from '../ui/EmptyState.svelte';
  import Strip from '../ui/Strip.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import CampaignPage from './CampaignPage.svelte';
  import NewScenarioDialog from './dialogs/NewScenarioDialog.svelte';
  import { prompting } from './dialogs/prompt.svelte';
  import PromptDialog from './dialogs/PromptDialog.svelte';
  import StepsDialog from './dialogs/StepsDialog.svelte';
  import { editor } from './editor.svelte';
  import { scenarioCommands } from './scenario-commands';
  import ScenarioPage from './ScenarioPage.svelte';
  import Sidebar from './Sidebar.svelte';
  import TranslationsPage from './translations/TranslationsPage.svelte';

  const DIFFICULTIES = wordChoices(LEVELS);

  const root = $derived(mod.root);
  const { key } = $derived(editor);

  $effect(() => commands.register(...scenarioCommands()));
  $effect(() => (void root, editor.history.clear()));
  $effect(() => {
    if (app.workspace !== 'scenarios') return;
    void mod.revision;
    // While the saved mod does not load, the last list stays.
    app.host.listScenarioMaps().then(
      (maps) => (editor.maps = maps),
      () => {},
    );
  });
</script>

<!-- Nothing here is worked out while another workspace edits the files. -->
{#if app.workspace === 'scenarios'}
  <Toolbar label="Scenario tools">
    <CommandButton id="scenarios.undo" />
    <CommandButton id="scenarios.redo" />
    <hr />
    <CommandButton id="scenarios.duplicate" />
    <CommandButton id="scenarios.delete" />
    <CommandButton id="scenarios.json">JSON</CommandButton>
    <span class="spacer"></span>
    <CommandButton id="mod.saveAll">Save</CommandButton>
    <hr />
    {#if editor.isScenario}
      <Choice
        label="Difficulty to test"
        options={DIFFICULTIES}
        value={editor.difficulty}
        onchange={(level) => (editor.difficulty = level)}
      />
      <CommandButton id="scenarios.playFrom">From a step…</CommandButton>
    {/if}
    <CommandButton id="scenarios.play" variant="normal">
      {key?.section === 'campaigns' ? 'Play the campaign' : 'Playtest the scenario'}
    </CommandButton>
  </Toolbar>
  <BrokenFiles files={editor.data.broken} />
  <div class="panes">
    <Sidebar />
    <div class="page column">
      {#if editor.view.key === 'translations'}<TranslationsPage />
      {:else if key}
        {#if !editor.data.defines(key)}
          <Strip icon={Layers}>
            This comes from the mod {homeOf(editor.data, key)}.
            {#if !mod.readOnly}What you change is kept as an override in {mod.name}. Duplicate it to make one
              of your own.{/if}
          </Strip>
        {/if}
        {#key `${key.section}/${key.id}`}
          {#if editor.isScenario}<ScenarioPage {key} />{:else}<CampaignPage {key} />{/if}
        {/key}
      {:else}
        <EmptyState
          icon={ScrollText}
          title="{mod.name} has no scenario yet"
          message="A scenario is a map with players, goals and a plot. Make one, or pick one at the left to see how it is built."
        >
          <CommandButton id="scenarios.new" variant="primary">Make a scenario…</CommandButton>
        </EmptyState>
      {/if}
    </div>
  </div>
  {#if editor.dialog === 'new'}<NewScenarioDialog />{:else if editor.dialog && key}<StepsDialog
      id={key.id}
    />{/if}
  {#each prompting.prompt ? [prompting.prompt] : [] as prompt (prompt)}<PromptDialog {prompt} />{/each}
{/if}

<EditStatus workspace="scenarios" />

<style>
  .panes {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .page {
    flex: 1;
  }
</style>
