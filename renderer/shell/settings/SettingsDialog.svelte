<!-- Every change takes effect at once, and is kept. -->
<script lang="ts">
  import Settings from '@lucide/svelte/icons/settings';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { app } from '../app.svelte';
  import { commands } from '../commands.svelte';
  import SettingRow from './SettingRow.svelte';
  import { viewCommands } from './view-commands';
  import ViewSection from './ViewSection.svelte';

  const THEMES = [
    { value: 'system', label: 'System' },
    { value: 'light', label: 'Light' },
    { value: 'dark', label: 'Dark' },
  ] as const;

  let open = $state(false);

  $effect(() =>
    commands.register(...viewCommands(), {
      id: 'file.settings',
      title: 'Settings…',
      menu: 'File',
      group: 9,
      shortcuts: ['Mod+,'],
      icon: Settings,
      run: () => (open = true),
    }),
  );
</script>

<Dialog bind:open title="Settings" width={560}>
  <SettingRow name="Theme">
    <Choice
      label="Theme"
      options={THEMES}
      value={app.settings.theme}
      onchange={(theme) => app.setTheme(theme)}
    />
  </SettingRow>
  <ViewSection />
  <SettingRow name="Shortcuts">
    <Button onclick={() => commands.run('help.shortcuts')}>Change the shortcuts…</Button>
  </SettingRow>
</Dialog>
