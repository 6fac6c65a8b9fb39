<script lang="ts">
  import type { Realm } from '../../../engine/lab/inspect/realm';
  import { WAGON } from '../../../engine/sim/scouting/rovers';
  import { counted } from '../../../engine/util/words';
  import Panel from '../../ui/Panel.svelte';
  import { iconOf } from '../../viewport/icons';
  import type { Game } from '../game.svelte';
  import { lens } from '../lens.svelte';
  import { side } from './side.svelte';

  let { game, realm }: { game: Game; realm: Realm | undefined } = $props();

  const { content } = $derived(game);
  const player = $derived(game.stockShown);
  const report = $derived(game.players.at(player));

  // What a player once had stays listed, so that the tiles do not jump about.
  const seen = $derived(game.setup.seats.map((): Record<string, true> => ({})));
  const sections = $derived.by(() => {
    const known = seen[player];
    for (const [id, count] of Object.entries({ ...report?.stock, ...report?.produced }))
      if (count > 0) known[id] = true;
    return (['wares', 'workers'] as const).map((kind) => ({
      kind,
      goods: content[kind].filter(({ id }) => Object.hasOwn(known, id)),
    }));
  });

  function chart(ware: string): void {
    Object.assign(lens, { ware, trends: 'wares' });
    side.show('trends');
  }
</script>

<Panel title="Stock of {game.nameOf(player)}" grow --panel-padding="0 8px 8px">
  {#if realm?.rovers.at(0)?.number === WAGON}
    <p class="muted">The stock is unpacked once the wagon settles.</p>
  {:else if realm && !report?.defeated}
    <p class={['muted', { full: realm.people >= (realm.housing ?? Infinity) }]}>
      {realm.people} people{realm.housing === null ? '' : `, room for ${realm.housing}`} · {counted(
        realm.soldiers,
        'soldier',
      )}
    </p>
  {/if}
  {#each sections as { kind, goods } (kind)}
    <ul aria-label={kind}>
      {#each goods as { id, name } (id)}
        {const count = $derived(report?.stock[id] ?? 0)}
        {const made = $derived(report?.produced[id])}
        <li
          class={{ none: count === 0 }}
          title="{name}: {count} in warehouses{made ? `, ${made} made so far` : ''}"
        >
          {#snippet tile()}
            <img src={iconOf(content, kind, id)} alt="" width="22" height="22" />
            <span class="truncate">{name}</span>
            <span class="count numeric">{count}</span>
          {/snippet}
          {#if kind === 'wares'}
            <button class="row" onclick={() => chart(id)}>
              {@render tile()}
            </button>
          {:else}{@render tile()}{/if}
        </li>
      {/each}
    </ul>
  {/each}
</Panel>

<style>
  p {
    padding: 0 4px 4px;
    font-size: 12px;
  }
  .full {
    color: var(--danger);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1px 10px;
    font-size: 12px;
  }
  ul:has(li) + ul {
    margin-top: 6px;
    padding-top: 6px;
    border-top: 1px solid var(--border);
  }
  li {
    display: flex;
    align-items: center;
    gap: 4px;
    padding-right: 2px;
  }
  .row {
    gap: inherit;
    min-width: 0;
    min-height: 0;
    padding: 0;
    color: inherit;
  }
  .count {
    margin-left: auto;
    font-weight: 600;
  }
  .none {
    color: var(--text-muted);
  }
  .none .count {
    font-weight: 400;
  }
</style>
