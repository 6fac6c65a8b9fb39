<script lang="ts">
  import type { EntryKey } from '../../engine/mod/refactor/mod-data';
  import { usersOf } from '../../engine/mod/refactor/references';
  import { inWords } from '../ui/forms/form';
  import Panel from '../ui/Panel.svelte';
  import { editor, keyText } from './editor.svelte';
  import EntryRow from './EntryRow.svelte';

  let { key }: { key: EntryKey } = $props();

  const isOurs = $derived(new Set([...editor.members.map(keyText), `tribes/${editor.tribe}`]));
  const users = $derived(usersOf(editor.later.users, key));
  const ours = $derived(users.filter((user) => isOurs.has(keyText(user))));
  const others = $derived(users.filter((user) => !isOurs.has(keyText(user))));
</script>

{#snippet rows(list: typeof users)}
  {#each list as user (keyText(user))}
    <EntryRow section={user.section} id={user.id}>
      <small class="muted truncate">{user.fields.map(inWords).join(', ').toLowerCase()}</small>
    </EntryRow>
  {/each}
{/snippet}

<Panel title="Used by" grow --panel-padding="0 6px 12px">
  {@render rows(ours)}
  {#if ours.length > 0 && others.length > 0}<p class="muted">Outside this tribe</p>{/if}
  {@render rows(others)}
  {#if users.length === 0}<p class="muted">No other entry names it.</p>{/if}
</Panel>

<style>
  p {
    padding: 6px 6px 2px;
    font-size: 12px;
  }
  small {
    max-width: 45%;
  }
</style>
