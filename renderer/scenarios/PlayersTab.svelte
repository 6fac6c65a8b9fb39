<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { changeTribe } from '../../engine/lab/scenario/change-tribe';
  import { compileRules } from '../../engine/mod/compile/compile-rules';
  import type { JsonObject, JsonPath } from '../../engine/mod/json-file';
  import { belongingsOf } from '../../engine/mod/refactor/references';
  import { MAX_PLAYERS } from '../../engine/mod/schema/game-options';
  import { scenarioPlayerSchema } from '../../engine/mod/schema/scenario';
  import { mod } from '../mod/open-mod.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { showError } from '../ui/toasts.svelte';
  import { playerColor } from '../viewport/player-colors';
  import { removePlayer } from './actions';
  import { editor } from './editor.svelte';
  import { scriptsOf } from './follow-rename';
  import Form from './forms/Form.svelte';
  import ItemList from './ItemList.svelte';
  import type { Problem } from './places';
  import { changed, listOf } from './rewrite';
  import Sheet from './Sheet.svelte';

  const GROUPS = {
    Who: ['name', 'tribe', 'ai', 'level', 'passive', 'team'],
    Start: ['slot', 'start', 'tribeStock', 'stock'],
    Limits: ['allowed', 'forbidden', 'switchOff'],
  };

  let { problems }: { problems: Problem[] } = $props();

  const players = $derived(listOf(editor.fields.players));
  const index = $derived(Math.min(Number(editor.view.item?.[1] ?? 0), players.length - 1));
  /** What the last change of tribe did. It goes with the next edit. */
  let report = $state.raw<{ lines: string[]; index: number; step: unknown }>();

  const items = $derived(
    players.map(({ tribe, ai, passive, team, slot }, id) => ({
      id,
      name: editor.playerNames[id],
      color: playerColor(Number(slot ?? id + 1) - 1),
      caption: [
        editor.nameOf({ section: 'tribes', id: String(tribe) }),
        passive ? 'passive' : ai ? 'AI' : 'human',
        ...(typeof team === 'number' ? [`team ${team}`] : []),
      ].join(' · '),
    })),
  );

  function add(): void {
    const { tribes, ais } = mod.draft;
    const at = players.length;
    const slots = players.map(({ slot }, other) => slot ?? other + 1);
    let slot = 1;
    while (slots.includes(slot)) slot++;
    const player = {
      tribe: tribes[at % tribes.length].id,
      ai: ais.at(0)?.id,
      ...(slot !== at + 1 && { slot }),
    };
    editor.set(['players', at], player, 'new player');
    editor.show({ item: ['players', at] });
  }

  function remove(): void {
    try {
      removePlayer(index + 1);
    } catch (error) {
      showError(error);
    }
  }

  /** Which player a script means by a building or worker cannot be told, so they are only listed. */
  function leftInScripts(...tribes: [from: string, to: string]): string[] {
    const [old, fresh] = tribes.map((tribe) =>
      belongingsOf(editor.data, tribe, ['workers', 'buildings']).map(({ id }) => id),
    );
    return scriptsOf(mod.files, editor.fields.script).flatMap(({ path, text }) =>
      old
        .filter((id) => !fresh.includes(id) && new RegExp(`\\b${id}\\b`).test(text))
        .map((id) => `${id} is still named in ${path}.`),
    );
  }

  function onchange(player: JsonObject, path: JsonPath): void {
    const scenario = path[0] === 'tribe' ? editor.checked() : undefined;
    if (!scenario) return editor.takeForm(['players', index], player, path);
    const rules = compileRules(mod.draft);
    const { edits, converted, listed } = changeTribe(rules, scenario, index + 1, String(player.tribe));
    editor.write('change of tribe', changed(editor.fields, edits));
    const lines = [
      ...listed.map(
        ({ id, path: at, removed }) =>
          `${id} has no counterpart, and ${removed ? 'was removed from' : 'is still named in'} ${at.slice(0, removed ? 1 : 2).join(' › ')}.`,
      ),
      ...leftInScripts(scenario.players[index].tribe, String(player.tribe)),
      ...converted.map(({ from, to }) => `${from} became ${to}.`),
    ];
    report = { lines: [...new Set(lines)], index, step: editor.history.done.at(-1) };
  }
</script>

<ItemList
  part="players"
  noun="player"
  {items}
  current={index}
  {problems}
  onadd={players.length < MAX_PLAYERS ? add : undefined}
/>
{#if index >= 0}
  {#key index}
    <Sheet title={editor.playerNames[index]}>
      {#snippet actions()}
        {#if index > 0}
          <IconButton
            label="Remove the player, with its buildings and roads"
            icon={Trash}
            disabled={mod.readOnly}
            onclick={remove}
          />
        {/if}
      {/snippet}
      {#if report?.lines.length && report.index === index && report.step === editor.history.done.at(-1)}
        <ul aria-label="What the change of tribe did">
          {#each report.lines as line (line)}<li>{line}</li>{/each}
        </ul>
      {/if}
      <Form schema={scenarioPlayerSchema} base={['players', index]} groups={GROUPS} {onchange} />
    </Sheet>
  {/key}
{/if}

<style>
  ul {
    max-height: 130px;
    padding: 8px 12px;
    overflow-y: auto;
    border-radius: 7px;
    background: var(--accent-soft);
    font-size: 12px;
  }
</style>
