<script lang="ts">
  import { TEMPLATE_NAMES, type TemplateName, TEMPLATES } from '../../engine/mod/templates';
  import { app } from '../shell/app.svelte';
  import { commands } from '../shell/commands.svelte';
  import { pickMapToOpen } from '../shell/pick-file.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NameField from '../ui/NameField.svelte';
  import { messageOf } from '../ui/toasts.svelte';
  import { visitMod } from './mod-commands';
  import { mod } from './open-mod.svelte';

  /** Where the work on each begins: in a workspace of its own, or at a file of a kind. */
  const FIRST_VIEWS: Record<TemplateName, { command: string } | { kind: string }> = {
    map: { kind: 'map' },
    tribe: { command: 'view.tribes' },
    scenario: { command: 'view.scenarios' },
    ai: { kind: 'script' },
  };

  let { onclose }: { onclose: () => void } = $props();

  let template = $state<TemplateName>('tribe');
  let name = $state('');
  let parent = $state(app.launch.modsFolder);
  let obstacle = $state('');
  let isBusy = $state(false);

  async function choose(): Promise<void> {
    parent = (await pickMapToOpen('place')) ?? parent;
  }

  async function submit(): Promise<void> {
    const first = FIRST_VIEWS[template];
    isBusy = true;
    const root = await app.host.createMod(parent, name.trim(), template).catch((error: unknown) => {
      obstacle = messageOf(error);
    });
    isBusy = false;
    if (!root) return;
    onclose();
    await visitMod(root);
    if (mod.root !== root) return;
    if ('command' in first) return commands.run(first.command);
    const file = mod.ownFiles.findLast(({ kind }) => kind === first.kind);
    if (file) await mod.reveal(file);
  }
</script>

<Dialog
  bind:open={() => true, onclose}
  title="New mod"
  width={560}
  verb="Create"
  ready={!isBusy}
  fault={obstacle}
  onsubmit={submit}
>
  <NameField bind:value={name} maxlength={100} placeholder="River folk" />
  <div class="templates" role="radiogroup" aria-label="Template">
    {#each TEMPLATE_NAMES as id (id)}
      <label>
        <input type="radio" name="template" value={id} bind:group={template} />
        <strong>{TEMPLATES[id].name}</strong>
        <span class="muted">{TEMPLATES[id].description}</span>
      </label>
    {/each}
  </div>
  <div class="place">
    <span class="muted truncate" title={parent}>A new folder in {parent}</span>
    <Button onclick={choose}>Change…</Button>
  </div>
</Dialog>

<style>
  .templates {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    gap: 2px 8px;
    padding: 10px 12px;
    border: 1px solid var(--border);
    border-radius: 8px;
    background: var(--raised);
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  label input {
    margin: 0;
  }
  label span {
    grid-column: 2;
    font-size: 12px;
  }
  .place {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
  }
</style>
