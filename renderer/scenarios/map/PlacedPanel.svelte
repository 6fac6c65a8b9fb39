<!-- All that is placed on the map, and the form of the chosen thing. -->
<script lang="ts">
  import TextCursor from '@lucide/svelte/icons/text-cursor-input';
  import { NONE } from '../../../engine/map/lattice';
  import { type JsonObject, type JsonPath, objectOf, valueAt } from '../../../engine/mod/json-file';
  import { placedBuildingSchema, placedRoadSchema, regionSchema } from '../../../engine/mod/schema/scenario';
  import { position } from '../../../engine/mod/schema/scenario-fields';
  import { capitalized } from '../../../engine/util/words';
  import { mod } from '../../mod/open-mod.svelte';
  import CommandButton from '../../shell/CommandButton.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import ListHeading from '../../ui/ListHeading.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import { renameItem } from '../actions';
  import { editor } from '../editor.svelte';
  import Form from '../forms/Form.svelte';
  import ProblemMark from '../ProblemMark.svelte';
  import { listOf } from '../rewrite';
  import type { Board } from './board.svelte';

  const FORMS = {
    regions: { schema: regionSchema, fields: ['at', 'radius'] },
    buildings: {
      schema: placedBuildingSchema,
      fields: [
        'building',
        'player',
        'at',
        'finished',
        'connect',
        'soldiers',
        'rank',
        'rotation',
        'difficulties',
      ],
    },
    roads: { schema: placedRoadSchema, fields: ['player', 'path'] },
  };

  interface Thing {
    path: [keyof typeof FORMS, string | number];
    name: string;
    at: unknown;
  }

  let { board, onfocus }: { board: Board; onfocus: (node: number) => void } = $props();

  const { fields } = $derived(editor);
  const nameOf = ({ building }: JsonObject): string =>
    editor.nameOf({ section: 'buildings', id: String(building) });
  const things = $derived([
    ...Object.entries(objectOf(fields.regions)).map(([id, one]): Thing => ({
      path: ['regions', id],
      name: id,
      at: objectOf(one).at,
    })),
    ...listOf(fields.buildings).map((one, index): Thing => ({
      path: ['buildings', index],
      name: nameOf(one),
      at: one.at,
    })),
    ...listOf(fields.roads).map((one, index): Thing => ({
      path: ['roads', index],
      name: `Road ${index + 1}`,
      at: valueAt(one, ['path', 0]),
    })),
  ]);
  const chosen = $derived(things.find(({ path }) => path.join() === editor.view.item?.join()));
  const faultsAt = (path: JsonPath): string[] =>
    (board.staged?.faults ?? []).flatMap((fault) =>
      fault.path.join() === path.join() ? `${capitalized(fault.reason)}.` : [],
    );

  function choose({ path, at }: Thing): void {
    editor.show({ item: path });
    const place = position.safeParse(at).data;
    if (place && board.nodeOf(place) !== NONE) onfocus(board.nodeOf(place));
  }
</script>

<aside class="column">
  <nav aria-label="On the map">
    {#each Object.keys(FORMS) as part (part)}
      <ListHeading title={part} />
      {#each things.filter(({ path }) => path[0] === part) as thing (thing.path[1])}
        <button class="row" aria-current={thing === chosen} onclick={() => choose(thing)}>
          <span class="grow truncate">{thing.name}</span>
          <ProblemMark problems={faultsAt(thing.path).map((message) => ({ severity: 'error', message }))} />
          <small class="muted numeric">{[thing.at].flat().join(', ')}</small>
        </button>
      {:else}<p class="muted">None yet.</p>{/each}
    {/each}
  </nav>
  {#if chosen}
    {const [part, id] = $derived(chosen.path)}
    <section aria-label="Chosen">
      <ListHeading title={chosen.name}>
        {#if part === 'regions'}
          <IconButton
            label="Rename the region"
            icon={TextCursor}
            disabled={mod.readOnly}
            onclick={() => renameItem(part, String(id)).catch(showError)}
          />
        {/if}
        <CommandButton id="scenarios.removePlaced" />
      </ListHeading>
      {#each faultsAt(chosen.path) as fault (fault)}<p role="alert">{fault}</p>{/each}
      <div>
        {#key `${part}/${id}`}<Form
            schema={FORMS[part].schema}
            base={chosen.path}
            groups={{ '': FORMS[part].fields }}
          />{/key}
      </div>
    </section>
  {/if}
</aside>

<style>
  aside {
    flex: none;
    width: 320px;
    border-left: 1px solid var(--border);
  }
  nav,
  section {
    padding: 0 6px 8px;
    overflow-y: auto;
  }
  nav {
    flex: 1;
  }
  section {
    max-height: 58%;
    border-top: 1px solid var(--border);
  }
  p,
  section div {
    padding: 0 8px 4px;
  }
  /* The names have the same help as tooltips. */
  section div :global(.control > small) {
    display: none;
  }
  section div :global(.fields.fields) {
    --name-width: 74px;
  }
</style>
