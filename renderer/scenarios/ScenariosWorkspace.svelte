<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { LEVELS } from '../../engine/mod/schema/game-options';
  import { mod } from '../mod/open-mod.svelte';
  import { capitalized } from '../playtest/format';
  import { app } from '../shell/app.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import { commands } from '../shell/commands.svelte';
  import StatusItem from '../shell/StatusItem.svelte';
  import Choice from '../ui/Choice.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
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

  const DIFFICULTIES = LEVELS.map((value) => ({ value, label: capitalized(value) }));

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
  {#each editor.data.broken as { path } (path)}
    <button class="broken" onclick={() => mod.reveal({ file: path })}>
      {path} is not valid JSON, so its entries are missing here. Open it.
    </button>
  {/each}
  <div class="panes">
    <Sidebar />
    <div class="page column">
      {#if editor.view.key === 'translations'}<TranslationsPage />
      {:else if key}
        {#if !editor.data.defines(key)}
          <p class="foreign muted">
            This belongs to the mod “{editor.data.layers(key)[0].file.modId}”.
            {#if !mod.readOnly}What you change is kept in {mod.name} as an override. Duplicate it to make one of
              your own.{/if}
          </p>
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

<StatusItem workspace="scenarios">
  {mod.readOnly
    ? `${mod.name} cannot be changed`
    : `Edits go into ${mod.name}${mod.dirty ? ', not saved yet' : ''}`}
</StatusItem>

<style>
  .panes {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .page {
    flex: 1;
  }
  .broken,
  .foreign {
    flex: none;
    padding: 5px 16px;
    background: var(--accent-soft);
    font-size: 12px;
    text-align: left;
  }
  .broken {
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
