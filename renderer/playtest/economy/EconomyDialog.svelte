<script lang="ts" module>
  const TABS = (['Transport', 'Shares', 'Targets', 'Soldiers'] as const).map((value) => ({
    value,
    label: value,
  }));
  let tab = $state(TABS[0].value);
</script>

<script lang="ts">
  import { MAX_SHARE } from '../../../engine/sim/economy/demand';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import type { Game } from '../game.svelte';
  import Line from '../inspector/Line.svelte';
  import { live } from '../live.svelte';
  import TransportOrder from './TransportOrder.svelte';

  let { game, player }: { game: Game; player: number } = $props();

  const { controls, rules } = $derived(game);
  const economy = live(
    () => game,
    'economy',
    () => [player],
  );
  const largestGarrison = $derived(Math.max(...rules.buildings.map(({ entry }) => entry.garrison)));
</script>

<Dialog bind:open={controls.economyShown} title="Economy" width={600}>
  <Choice label="Settings" options={TABS} value={tab} onchange={(chosen) => (tab = chosen)} />
  <div class="page">
    {#if economy.now}
      {const { order, shares, targets, soldierShare, newGarrison } = $derived(economy.now)}
      {#if tab === 'Transport'}
        <p class="muted">Carriers take the ware that is highest in this list first.</p>
        <TransportOrder {game} {order} />
      {:else if tab === 'Shares'}
        <p class="muted">
          Buildings take turns at a scarce ware, each as often as its share. At 0 it gets none.
        </p>
        <div class="columns">
          {#each shares as { good, consumers } (good)}
            {const ware = $derived(rules.goods[good])}
            <div class="ware">
              <strong><Line {game} {good} /></strong>
              {#each consumers as { type, share } (type)}
                {const { id, name } = $derived(rules.buildings[type].entry)}
                <Line label={name}>
                  <Stepper
                    label="{ware.name} for {name}"
                    max={MAX_SHARE}
                    value={share}
                    onchange={(value) =>
                      controls.order({ type: 'setShare', ware: ware.id, building: id, share: value })}
                  />
                </Line>
              {/each}
            </div>
          {/each}
        </div>
      {:else if tab === 'Targets'}
        <p class="muted">These are made only while the warehouses hold fewer than their target.</p>
        <div class="columns">
          {#each targets as { good, count } (good)}
            {const { id, name } = $derived(rules.goods[good])}
            <Line {game} {good}>
              <small class="muted">{game.players.at(player)?.stock[id] ?? 0} of</small>
              <Stepper
                label="Target for {name}"
                max={10_000}
                value={count}
                onchange={(value) => controls.order({ type: 'setTargetStock', good: id, count: value })}
              />
            </Line>
          {/each}
        </div>
      {:else}
        <div class="setting">
          <strong>Soldiers against builders</strong>
          <Stepper
            label="Percent of soldiers"
            max={100}
            step={5}
            value={soldierShare}
            onchange={(percent) => controls.order({ type: 'setSoldierShare', percent })}
          />
          <p class="muted">Settlers are recruited until this percentage of your people are soldiers.</p>
        </div>
        <div class="setting">
          <strong>Garrison of new outposts</strong>
          <Stepper
            label="Garrison of new outposts"
            max={largestGarrison}
            value={newGarrison}
            onchange={(soldiers) => controls.order({ type: 'setNewGarrison', soldiers })}
          />
          <p class="muted">How many soldiers an outpost calls once it is finished. At 0 it fills up.</p>
        </div>
      {/if}
    {/if}
  </div>
</Dialog>

<style>
  .page {
    display: grid;
    align-content: start;
    gap: 10px;
    height: 420px;
    overflow-y: auto;
  }
  .page :global(.columns) {
    columns: 2;
    column-gap: 28px;
  }
  .page :global(.columns > *) {
    padding-bottom: 2px;
    break-inside: avoid;
  }
  .page .ware {
    padding-bottom: 10px;
  }
  .setting {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
  }
</style>
