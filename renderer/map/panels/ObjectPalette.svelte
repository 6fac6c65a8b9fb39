<script lang="ts">
  import type { Entry } from '../../../engine/mod/content';
  import { app } from '../../shell/app.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { iconOf } from '../../viewport/icons';
  import { type ObjectKind, objectKinds } from '../object-kinds';
  import Tiles from './Tiles.svelte';

  interface Props {
    chosen: ObjectKind[];
    only?: (object: Entry<'objects'>) => boolean;
  }
  let { chosen = $bindable(), only = () => true }: Props = $props();

  const { objects } = app.content;
  /** The kinds with these tags lead the palette, since they are used most. The last comes first. */
  const LEADING_TAGS = ['animal', 'rock', 'timber'];
  const rank = ({ object }: ObjectKind): number =>
    LEADING_TAGS.findLastIndex((tag) => objects[object].tags.includes(tag));
  const kinds = $derived(
    objectKinds(app.content)
      .filter(({ object }) => only(objects[object]))
      .sort((one, other) => rank(other) - rank(one)),
  );
  const isChosen = (object: number): boolean => chosen.some((kind) => kind.object === object);
  /** The one kind that is in use, if there is just one. Its stages can be picked too. */
  const family = $derived(
    kinds.find(({ object, stages }) =>
      chosen.every((kind) => kind.object === object || stages.includes(kind.object)),
    ),
  );

  function pick(kind: ObjectKind, adds: boolean): void {
    const others = chosen.filter(({ object }) => object !== kind.object);
    if (!adds || others.length === 0) chosen = [kind];
    else chosen = isChosen(kind.object) ? others : [...others, kind];
  }
</script>

{#snippet picture({ object }: ObjectKind)}
  <img
    src={iconOf(app.content, 'objects', objects[object].id)}
    alt=""
    width="44"
    height="44"
    draggable="false"
    style:scale={Math.min(1, Math.sqrt(objects[object].scale))}
  />
{/snippet}

<Panel title="Kinds" grow>
  <p class="muted">Shift+click mixes several.</p>
  <Tiles
    items={kinds}
    describe={({ object }) => ({ ...objects[object], chosen: isChosen(object) })}
    onpick={pick}
    {picture}
  />
</Panel>
{#if family && family.stages.length > 0}
  <div class="stages">
    <Tiles
      items={family.stages.map((object) => ({ object, stages: [] }))}
      describe={({ object }) => ({
        name: objects[object].name,
        group: 'Only this stage',
        chosen: isChosen(object),
      })}
      onpick={pick}
      {picture}
    />
  </div>
{/if}

<style>
  p {
    font-size: var(--text-small);
  }
  .stages {
    padding: 0 12px 8px;
    border-top: 1px solid var(--border);
  }
</style>
