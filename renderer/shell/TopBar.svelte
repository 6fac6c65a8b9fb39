<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { playCommand } from '../playtest/play-commands';
  import Tooltip from '../ui/Tooltip.svelte';
  import { app } from './app.svelte';
  import CommandButton from './CommandButton.svelte';
  import { commands } from './commands.svelte';
  import logo from './logo.svg';
  import MenuBar from './MenuBar.svelte';
  import { WORKSPACES } from './workspaces';

  let { name, dirty }: { name: string | undefined; dirty: boolean } = $props();
</script>

{#snippet title()}
  <span class="name truncate muted" title={name}>{dirty ? '• ' : ''}{name}</span>
{/snippet}

<header class={{ menus: !app.desktop }}>
  <div class="side">
    <CommandButton id="view.welcome" icon={undefined} style="padding: 0 3px">
      <img src={logo} alt="Welcome screen" width="22" height="22" />
    </CommandButton>
    {#if app.desktop}{@render title()}{:else}<MenuBar />{/if}
  </div>
  <nav aria-label="Workspaces">
    {#each WORKSPACES as workspace (workspace.id)}
      {const id = $derived(`view.${workspace.id}`)}
      <Tooltip text="{workspace.name} workspace" shortcut={commands.keyOf(id)}>
        {#snippet children(trigger)}
          <button
            {...trigger}
            onclick={() => commands.run(id)}
            aria-label={workspace.name}
            aria-current={app.workspace === workspace.id ? 'page' : undefined}
          >
            <workspace.icon size={15} /><span>{workspace.name}</span>
          </button>
        {/snippet}
      </Tooltip>
    {/each}
  </nav>
  <div class="side end">
    {#if !app.desktop}{@render title()}{/if}
    <CommandButton id="view.palette" />
    <CommandButton id={app.dark ? 'theme.light' : 'theme.dark'} />
    <CommandButton id="help.workspace" />
    <CommandButton id="file.settings" />
    <span class="gap"></span>
    <CommandButton id={playCommand()} icon={Play} variant="primary">Play</CommandButton>
  </div>
</header>

<style>
  header {
    display: grid;
    flex: none;
    grid-template-columns: minmax(max-content, 1fr) auto minmax(max-content, 1fr);
    align-items: center;
    gap: 12px;
    height: var(--toolbar);
    padding: 0 8px;
    border-bottom: 1px solid var(--border);
  }
  .side {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  .end {
    justify-content: flex-end;
  }
  .name {
    flex: 1;
    width: 0;
    margin-left: 10px;
  }
  .end .name {
    margin: 0 6px 0 0;
    text-align: right;
  }
  .gap {
    width: 6px;
  }
  nav {
    display: flex;
    gap: 2px;
    padding: 2px;
    border-radius: 7px;
    background: var(--hover);
  }
  nav button {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 26px;
    padding: 0 clamp(8px, 2vw - 17px, 14px);
    border-radius: var(--radius);
    color: var(--text-muted);
  }
  nav button:hover {
    color: var(--text);
  }
  nav button[aria-current] {
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--border-strong);
    color: var(--text);
  }
  nav button[aria-current] :global(svg) {
    color: var(--accent);
  }
  /* The menus take the left, so all spare room goes to the name at the right. */
  @media (width < 1600px) {
    .menus {
      grid-template-columns: max-content auto minmax(max-content, 1fr);
    }
  }
  @media (width < 1120px) {
    nav button:not([aria-current]) span {
      display: none;
    }
  }
</style>
