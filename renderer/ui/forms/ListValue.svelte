<!-- A list of anything, a card each. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Copy from '@lucide/svelte/icons/copy';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { branchName, getForm, initialValue, type ValueProps } from './form';
  import Picker from './Picker.svelte';
  import Value from './Value.svelte';

  let { shape, value, path, label }: ValueProps = $props();

  const form = getForm();
  const items = $derived<unknown[]>(Array.isArray(value) ? value : []);
  const item = $derived(shape.items || {});
  /** "Add recipe" for `recipes`, since lists within lists would all say "Add". */
  const adding = $derived(`Add ${item.title ?? /^[a-z]+(?<!ie)(?=s$)/.exec(String(path.at(-1)))?.[0] ?? ''}`);
  const hasRoom = $derived(items.length < (shape.maxItems ?? Infinity));
  const kinds = $derived(
    item.anyOf?.map((branch, index) => ({ id: String(index), name: branchName(branch) })),
  );

  let list: HTMLElement;

  async function add(kind = item): Promise<void> {
    const at = items.length;
    const made =
      form.support.newItems?.[String(path.at(-1))]?.() ?? initialValue(kind, form.support, [...path, at]);
    form.set(path, [...items, made]);
    await tick();
    // Its words are typed next. On the button that added it, a space would add another.
    list.children.item(at)?.querySelector('textarea')?.focus();
  }

  const swapped = (first: number): unknown[] => items.toSpliced(first, 2, items[first + 1], items[first]);
  const actionsOn = (
    at: number,
  ): { verb: string; icon: typeof X; able: boolean; result: () => unknown[] }[] => [
    { verb: 'Move up', icon: ArrowUp, able: at > 0, result: () => swapped(at - 1) },
    { verb: 'Move down', icon: ArrowDown, able: at < items.length - 1, result: () => swapped(at) },
    { verb: 'Duplicate', icon: Copy, able: hasRoom, result: () => items.toSpliced(at, 0, items[at]) },
    {
      verb: 'Remove',
      icon: X,
      able: items.length > (shape.minItems ?? 0),
      result: () => items.toSpliced(at, 1),
    },
  ];
</script>

<div class="stack" bind:this={list}>
  {#each items as one, index (index)}
    {const name = $derived(`${label} ${index + 1}`)}
    <div class="card" role="group" aria-label={name}>
      <div>
        <Value shape={item} value={one} path={[...path, index]} label={name} />
        {#if form.flawAt([...path, index])}<p role="alert">{form.flawAt([...path, index])}</p>{/if}
      </div>
      <div class="actions">
        {#each actionsOn(index) as { verb, icon: Glyph, able, result } (verb)}
          <button
            type="button"
            class="muted"
            title={verb}
            aria-label="{verb}: {name}"
            disabled={!able}
            onclick={() => form.set(path, result())}
          >
            <Glyph size={13} />
          </button>
        {/each}
      </div>
    </div>
  {/each}
  {#if hasRoom}
    <div class="inline">
      {#if kinds}
        <Picker
          label="Add to {label}"
          options={kinds}
          look="quiet"
          showIds={false}
          onpick={(index) => add(item.anyOf?.[Number(index)])}
        >
          <Plus size={13} />{adding}
        </Picker>
      {:else}
        <button type="button" class="picker quiet" aria-label="Add to {label}" onclick={() => add()}>
          <Plus size={13} />{adding}
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .card {
    position: relative;
    padding: 6px 8px;
    border: 1px solid var(--border);
    border-radius: 7px;
    background: color-mix(in srgb, var(--raised) 55%, transparent);
  }
  /* They float on the card's edge, so that nested cards keep their width. */
  .actions {
    position: absolute;
    top: -13px;
    right: 8px;
    z-index: 1;
    display: flex;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
    opacity: 0;
  }
  .card:hover > .actions,
  .card:focus-within > .actions {
    opacity: 1;
  }
  .actions button {
    display: grid;
    place-content: center;
    width: 22px;
    height: 18px;
  }
  .actions button:hover:enabled {
    background: var(--hover);
    color: var(--text);
  }
</style>
