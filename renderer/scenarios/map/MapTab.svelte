<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import { mod } from '../../mod/open-mod.svelte';
  import { app } from '../../shell/app.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { messageOf } from '../../ui/toasts.svelte';
  import { editor } from '../editor.svelte';
  import { Board } from './board.svelte';
  import BoardView from './BoardView.svelte';

  const path = $derived(String(editor.fields.map));
  const stored = $derived(mod.fileAt(path)?.stored?.version);
  const content = $derived(app.content);
  // A map's numbers index these.
  const terrains = $derived(content.terrains);
  const objects = $derived(content.objects);
  const loading = $derived((void [stored, terrains, objects], app.host.readScenarioMap(path)));
</script>

{#await loading then map}
  {#key map}<BoardView board={new Board(map)} {path} />{/key}
{:catch error}
  <EmptyState icon={MapIcon} title="The map cannot be shown" message={messageOf(error)} />
{/await}
