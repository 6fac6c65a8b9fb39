<script lang="ts">
  import type { BuildingDetails } from '../../../engine/lab/inspect/place-types';
  import { capitalized } from '../../../engine/util/words';
  import Choice from '../../ui/Choice.svelte';
  import type { Game } from '../game.svelte';
  import GoodIcon from '../GoodIcon.svelte';
  import Line from './Line.svelte';

  /** In the order of StoragePolicy. */
  const POLICIES = ['accept', 'refuse', 'clear'] as const;
  const OPTIONS = POLICIES.map((policy, value) => ({ value, label: capitalized(policy) }));

  interface Props {
    game: Game;
    node: number;
    storage: NonNullable<BuildingDetails['storage']>;
    isOwn: boolean;
  }
  let { game, node, storage, isOwn }: Props = $props();

  let chosen = $state<number>();

  const affected = $derived(storage.filter(({ good }) => chosen === undefined || good === chosen));
  const shared = $derived(
    affected.every(({ policy }) => policy === affected[0].policy) ? affected[0].policy : -1,
  );

  function setPolicy(index: number): void {
    const ids = affected.map(({ good }) => game.rules.goods[good].id);
    void game.controls.order(
      ...ids.map((good) => ({ type: 'setStorage' as const, node, good, policy: POLICIES[index] })),
    );
  }
</script>

<Line label={chosen === undefined ? 'Everything' : game.rules.goods[chosen].name}>
  <Choice label="Storage policy" options={OPTIONS} value={shared} disabled={!isOwn} onchange={setPolicy} />
</Line>
<div role="group" aria-label="Stored goods">
  {#each storage as { good, stock, policy } (good)}
    {const label = $derived(`${game.rules.goods[good].name}: ${stock}, ${POLICIES[policy]}`)}
    <button
      class={[POLICIES[policy], 'numeric', { muted: stock === 0 }]}
      title={label}
      aria-label={label}
      aria-pressed={good === chosen}
      onclick={() => (chosen = good === chosen ? undefined : good)}
    >
      <GoodIcon {game} {good} size={20} />{stock}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 2px;
  }
  button {
    display: flex;
    align-items: center;
    gap: 1px;
    padding: 2px 1px;
    border-radius: 4px;
    font-size: 11px;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-pressed='true'] {
    box-shadow: 0 0 0 2px var(--accent);
  }
  .refuse {
    background: var(--accent-soft);
    text-decoration: underline;
  }
  .clear {
    background: var(--danger-soft);
    color: var(--danger);
    text-decoration: line-through;
  }
</style>
