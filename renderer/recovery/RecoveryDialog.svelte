<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import LeftoverCard from './LeftoverCard.svelte';
  import { leftovers } from './leftovers.svelte';

  const { all, offered } = $derived(leftovers);
  const usable = $derived(offered.filter(({ kind }) => kind !== null));
  // A window holds one map and one mod.
  const fitsAtOnce = $derived(
    usable.length > 0 && usable.every(({ kind }, at) => usable.findIndex((one) => one.kind === kind) === at),
  );
  const isOnlyOffer = $derived(all.length === 1 && fitsAtOnce);
</script>

<Dialog
  bind:open={leftovers.isShown}
  title="Recover unsaved work"
  width={620}
  onsubmit={() => leftovers.recover(usable)}
>
  {#if all.length === 0}
    <p class="muted">There is nothing to recover. After a crash, your unsaved edits are offered here.</p>
  {:else}
    <p>
      Waystead ended before these edits were saved. They come back unsaved, and no file changes until you save
      it.
    </p>
    <ul>
      {#each [...offered, ...all.filter((one) => !offered.includes(one))] as leftover (leftover.id)}
        <LeftoverCard {leftover} {isOnlyOffer} />
      {/each}
    </ul>
  {/if}
  {#snippet actions()}
    <Button onclick={() => (leftovers.isShown = false)}>{offered.length > 0 ? 'Later' : 'Done'}</Button>
    {#if fitsAtOnce}<Button variant="primary" type="submit">
        {isOnlyOffer ? 'Recover' : offered.length < all.length ? 'Recover the rest' : 'Recover all'}
      </Button>{/if}
  {/snippet}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
</style>
