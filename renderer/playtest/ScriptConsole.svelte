<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import ConsoleLines from '../problems/ConsoleLines.svelte';
  import CommandButton from '../shell/CommandButton.svelte';
  import Panel from '../ui/Panel.svelte';
</script>

<div class="dock column">
  <Panel title="Script console" grow --panel-padding="0 6px 6px">
    {#snippet actions()}<CommandButton
        id="play.console"
        icon={X}
        label="Close the console"
        pressed={undefined}
      />{/snippet}
    <ConsoleLines />
  </Panel>
</div>
