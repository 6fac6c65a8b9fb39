<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash';
  import semver from 'semver';
  import type { LibraryMod } from '../../engine/host/packages/api';
  import { dependentsOf } from '../../engine/mod/package/resolve';
  import { listed } from '../../engine/util/words';
  import { mod as openMod } from '../mod/open-mod.svelte';
  import { confirm } from '../ui/ask.svelte';
  import Button from '../ui/Button.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import { library } from './library.svelte';
  import ModBrowser from './ModBrowser.svelte';
  import Note from '../ui/Note.svelte';
  import PlayButtons from './PlayButtons.svelte';
  import Readme from './Readme.svelte';
  import Thumbnail from './Thumbnail.svelte';

  let { mods }: { mods: LibraryMod[] } = $props();

  const namesOf = (some: { name: string }[]): string => listed(some.map(({ name }) => `“${name}”`));
  const dependents = ({ id }: LibraryMod): LibraryMod[] =>
    mods.filter((other) => dependentsOf(id, mods).includes(other.id));
  const openModNeeds = (mod: LibraryMod): boolean =>
    [mod, ...dependents(mod)].some(({ id }) => Object.hasOwn(openMod.manifest?.dependencies ?? {}, id));

  function updateOf({ id, version }: LibraryMod): string | undefined {
    return Object.hasOwn(library.updates, id) && semver.gt(library.updates[id], version)
      ? library.updates[id]
      : undefined;
  }

  function badge(mod: LibraryMod): string | undefined {
    if (mod.fault) return 'Not loaded';
    if (updateOf(mod)) return 'Has an update';
    return mod.enabled ? undefined : 'Disabled';
  }

  async function remove(mod: LibraryMod): Promise<void> {
    const others = dependents(mod);
    const message = [
      others.length > 0
        ? `It is needed by ${namesOf(others)}, which will be removed too.`
        : 'No other installed mod needs it.',
      ...(openModNeeds(mod) ? [`Your open mod, “${openMod.name}”, will not load without it.`] : []),
      'Saved games keep their own copy.',
    ];
    if (
      await confirm(`Remove “${mod.name}”?`, message.join(' '), others.length > 0 ? 'Remove all' : 'Remove')
    )
      await library.remove(mod);
  }
</script>

<ModBrowser label="Installed mods" {mods} {badge}>
  {#snippet picture({ id, name, thumbnail })}<Thumbnail {id} {name} png={thumbnail} />{/snippet}
  {#snippet actions(mod)}
    <PlayButtons id={mod.id} />
    {#if updateOf(mod)}
      <Button
        icon={Download}
        disabled={library.task.busy}
        onclick={() => library.install({ id: mod.id }, mod.catalogue)}
      >
        Update to {updateOf(mod)}
      </Button>
    {/if}
    <Button icon={Trash} onclick={() => remove(mod)}>Remove</Button>
    <Checkbox label="Enabled" bind:checked={() => mod.enabled, (on) => library.setEnabled(mod.id, on)} />
  {/snippet}
  {#snippet details(mod)}
    {const users = $derived([
      ...dependents(mod).filter(({ enabled }) => enabled),
      ...(openModNeeds(mod) ? [openMod] : []),
    ])}
    {#if mod.fault}<Note kind="danger">Not loaded: {mod.fault}</Note>{/if}
    {#if users.length > 0}
      <p class="muted">
        Needed by {namesOf(users)}{mod.enabled ? '' : ', so it is loaded although it is disabled'}.
      </p>
    {/if}
    {#if mod.readme}<hr />
      <Readme text={mod.readme} />{/if}
  {/snippet}
</ModBrowser>

<style>
  hr {
    margin: 0;
    border: 0;
    border-top: 1px solid var(--border);
  }
</style>
