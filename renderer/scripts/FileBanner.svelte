<!-- Says what is special about the file in front, and offers what can be done about it. -->
<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import Lock from '@lucide/svelte/icons/lock';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { chooseVersion } from '../mod/clash';
  import { mod, type ModFile } from '../mod/open-mod.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import Button from '../ui/Button.svelte';
  import Strip from '../ui/Strip.svelte';
  import { API_MOD } from './api-mod';
  import { canOverride } from './files/file-actions';
  import { isOverride } from './files/is-override';
  import { scripts } from './scripts.svelte';

  const MERGES: Record<string, string> = { table: 'Changes cells of', data: 'Changes fields of' };

  let { file }: { file: ModFile } = $props();

  const namesake = $derived(mod.baseOf(file));
  const base = $derived(namesake && isOverride(file, namesake) ? namesake : undefined);
  const nameOf = ({ root }: ModFile): string => mod.mods.find((one) => one.root === root)?.name ?? '';
</script>

{#if file.clash}
  <Strip icon={TriangleAlert} kind="warning" role="alert">
    Another program changed this file while it had unsaved edits.
    {#if scripts.comparing}Red is theirs, and green is yours.{/if}
    {#snippet actions()}
      <CommandButton id="scripts.compare" icon={undefined} variant="normal">Compare</CommandButton>
      <Button onclick={() => chooseVersion(file, 'theirs')}>Take theirs</Button>
      <Button onclick={() => chooseVersion(file, 'mine')}>Keep mine</Button>
    {/snippet}
  </Strip>
{:else if file.readOnly}
  <Strip icon={Lock}>
    {file.root === API_MOD.root
      ? 'This describes the script API.'
      : `Part of ${nameOf(file)}, and read-only.`}
    {#snippet actions()}
      {#if canOverride(file)}
        <CommandButton id="scripts.override" variant="normal">
          {mod.own(file.path) ? 'Go to my override' : 'Override in my mod'}
        </CommandButton>
      {/if}
    {/snippet}
  </Strip>
{:else if file.isText && file.stored?.isLossy}
  <Strip icon={TriangleAlert} kind="warning">
    This is not UTF-8, so some letters show as �. Saving keeps the original in the trash.
  </Strip>
{:else if base}
  <Strip icon={Layers}>
    {MERGES[file.kind] ?? 'Replaces'} the file in {nameOf(base)}.
    {#snippet actions()}
      <Button variant="quiet" onclick={() => scripts.open(base)}>Show the original</Button>
    {/snippet}
  </Strip>
{/if}
