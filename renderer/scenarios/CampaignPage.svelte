<script lang="ts">
  import type { EntryKey } from '../../engine/mod/refactor/mod-data';
  import { campaignSchema } from '../../engine/mod/schema/scenario';
  import ProblemsHere from '../problems/ProblemsHere.svelte';
  import { editor } from './editor.svelte';
  import Form from './forms/Form.svelte';
  import { problemsOf } from './places';
  import { listOf } from './rewrite';
  import Sheet from './Sheet.svelte';

  const GROUPS = { Listing: ['name', 'description', 'picture'], Story: ['missions'] };

  let { key }: { key: EntryKey } = $props();

  const missions = $derived(
    listOf(editor.fields.missions).map(({ scenario }) => {
      const mission: EntryKey = { section: 'scenarios', id: String(scenario) };
      const { carries } = editor.data.fields(mission);
      return {
        mission,
        carries: Array.isArray(carries) ? carries.map(String) : [],
      };
    }),
  );
  const carriedTo = (at: number): string[] => [
    ...new Set(missions.slice(0, at).flatMap(({ carries }) => carries)),
  ];
</script>

<Sheet title={editor.nameOf(key)}>
  <Form schema={campaignSchema} groups={GROUPS} />
  <table class="table">
    <caption class="muted">
      Carried data. Each mission lists what it hands on, under “Carries” in its overview.
    </caption>
    <thead><tr><th>Mission</th><th>Begins with</th><th>Hands on</th></tr></thead>
    <tbody>
      {#each missions as { mission, carries }, at (at)}
        <tr>
          <td>
            <button class="link" onclick={() => editor.show({ key: mission, tab: 'Overview' })}>
              {editor.nameOf(mission)}
            </button>
          </td>
          <td>{carriedTo(at).join(', ') || '–'}</td>
          <td>{carries.join(', ') || '–'}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Sheet>
<ProblemsHere problems={problemsOf(key)} />

<style>
  caption {
    padding-bottom: 4px;
    text-align: left;
  }
</style>
