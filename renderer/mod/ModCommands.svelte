<!-- What the open mod adds to the window in every workspace. -->
<script lang="ts">
  import type { RecentMod } from '../../engine/host/mods/api';
  import { app } from '../shell/app.svelte';
  import { commands } from '../shell/commands.svelte';
  import QuickPick from '../ui/QuickPick.svelte';
  import { modCommands, visitMod } from './mod-commands';
  import NewModDialog from './NewModDialog.svelte';
  import RecentModLabel from './RecentModLabel.svelte';

  const dialogs = $state({ creating: false, recent: false });
  let recent = $state.raw<RecentMod[]>([]);

  $effect(() => commands.register(...modCommands(dialogs)));
  $effect(() => {
    if (dialogs.recent) void app.host.recentMods().then((mods) => (recent = mods));
  });
</script>

{#if dialogs.creating}<NewModDialog onclose={() => (dialogs.creating = false)} />{/if}
<QuickPick
  bind:open={dialogs.recent}
  label="Recent mods"
  placeholder="Type the name of a recent mod"
  items={recent}
  words={({ name, root }) => `${name} ${root}`}
  onpick={({ root }) => visitMod(root)}
>
  {#snippet row(item)}<RecentModLabel recent={item} />{/snippet}
</QuickPick>
