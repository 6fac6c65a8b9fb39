<script lang="ts">
  import { commands } from '../shell/commands.svelte';
  import Choice from '../ui/Choice.svelte';
  import { TABLE_VIEWS, tableView } from './table-commands';
</script>

<Choice
  label="Show the table as"
  options={TABLE_VIEWS}
  value={tableView()}
  onchange={(view) => commands.run(`tables.${view}`)}
/>
