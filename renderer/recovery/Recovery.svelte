<!-- Keeps the journals, offers what a crash has left, and leads to earlier versions. -->
<script lang="ts">
  import LifeBuoy from '@lucide/svelte/icons/life-buoy';
  import Clock from '@lucide/svelte/icons/rotate-ccw-clock';
  import { onMount } from 'svelte';
  import { app } from '../shell/app.svelte';
  import { commands } from '../shell/commands.svelte';
  import { showError, toasts } from '../ui/toasts.svelte';
  import { journals } from './journals.svelte';
  import { leftovers } from './leftovers.svelte';
  import RecoveryDialog from './RecoveryDialog.svelte';

  /** A process takes a moment to die, and a hold whose process id went to another program has to run out. */
  const LATER_LOOKS_MILLISECONDS = [3000, 35_000];
  /** A new engine is up well before. */
  const WARNING_DELAY_MILLISECONDS = 4000;

  let showsVersions = $state(false);

  const lookAgain = (): void => void leftovers.refresh().catch(() => {});

  journals.keep();

  $effect(() => {
    const { fault } = journals;
    if (!fault) return;
    const warn = (): void => toasts.show(`Unsaved edits would not outlive a crash.\n${fault}`, 'warning');
    const timer = setTimeout(warn, WARNING_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  });

  $effect(() =>
    commands.register(
      {
        id: 'recovery.versions',
        title: 'Earlier versions…',
        menu: 'File',
        group: 7,
        icon: Clock,
        run: () => (showsVersions = true),
      },
      {
        id: 'recovery.show',
        title: 'Recover unsaved work…',
        menu: 'File',
        group: 7,
        icon: LifeBuoy,
        run: () => leftovers.show(),
      },
    ),
  );

  onMount(() => {
    const { settingsFault } = app.launch;
    if (settingsFault) toasts.show(`${settingsFault}\nSettings last until you close Waystead.`, 'warning');
    leftovers.refresh().then(() => (leftovers.isShown = leftovers.offered.length > 0), showError);
    const timers = LATER_LOOKS_MILLISECONDS.map((delay) => setTimeout(lookAgain, delay));
    return () => timers.forEach(clearTimeout);
  });
</script>

<!-- Another window may have crashed meanwhile. -->
<svelte:window onfocus={lookAgain} />

<RecoveryDialog />
{#if showsVersions}
  {#await import('./VersionsDialog.svelte') then { default: VersionsDialog }}
    <VersionsDialog onclose={() => (showsVersions = false)} />
  {/await}
{/if}
