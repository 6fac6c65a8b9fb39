<script lang="ts">
  import { onMount } from 'svelte';
  import { openMap } from '../../map/open-map.svelte';
  import { app } from '../../shell/app.svelte';
  import { pickMapToOpen, splitPath } from '../../shell/pick-file.svelte';
  import Button from '../../ui/Button.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import { OPEN_MAP } from '../form';

  interface Props {
    /** If there is none at first, it chooses one. */
    paths: string[];
    single?: boolean;
  }
  let { paths = $bindable(), single = false }: Props = $props();

  const group = $props.id();
  let files = $state.raw<{ path: string; name: string; facts: string }[]>([]);
  const maps = $derived([
    ...(openMap.document
      ? [{ path: OPEN_MAP, name: openMap.document.name, facts: 'as it is in the editor' }]
      : []),
    ...files,
  ]);

  function choose(path: string, isChosen: boolean): void {
    paths = [...(single ? [] : paths.filter((other) => other !== path)), ...(isChosen ? [path] : [])];
  }

  async function load(): Promise<void> {
    files = (await app.host.labMaps()).map(({ path, name, width, height, players }) => ({
      path,
      name,
      facts: `${width}×${height}, for ${players}`,
    }));
    paths = paths.filter((path) => maps.some((map) => map.path === path));
    if (paths.length === 0) choose(maps[0].path, true);
  }

  async function add(): Promise<void> {
    const path = await pickMapToOpen();
    if (path === null) return;
    if (!files.some((file) => file.path === path))
      files = [{ path, name: splitPath(path).file, facts: '' }, ...files];
    choose(path, true);
  }

  onMount(() => void load().catch(showError));
</script>

<div class="head">
  <span class="muted" id={group}>{single ? 'Map' : 'Maps'}</span>
  <Button variant="quiet" onclick={() => add().catch(showError)}>Another map…</Button>
</div>
<div class="maps" role="group" aria-labelledby={group}>
  {#each maps as { path, name, facts } (path)}
    <label class="row" title={path === OPEN_MAP ? undefined : path}>
      <input
        type={single ? 'radio' : 'checkbox'}
        name={group}
        checked={paths.includes(path)}
        onchange={({ currentTarget }) => choose(path, currentTarget.checked)}
      />
      <span class="grow truncate">{name}</span>
      <small class="muted numeric">{facts}</small>
    </label>
  {/each}
</div>

<style>
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: -10px;
    font-size: 12px;
  }
  .maps {
    height: 150px;
    padding: 3px;
    overflow-y: auto;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--field);
  }
  input {
    margin: 0;
  }
</style>
