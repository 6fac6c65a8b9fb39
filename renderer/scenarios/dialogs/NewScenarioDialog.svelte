<script lang="ts">
  import { NATIVE_ENDING } from '../../../engine/formats/native/native-schema';
  import { writeNativeMap } from '../../../engine/formats/native/write-native';
  import { InputError } from '../../../engine/map/input-error';
  import { NONE } from '../../../engine/map/lattice';
  import type { MapDocument } from '../../map/map-document.svelte';
  import { openMap } from '../../map/open-map.svelte';
  import { mod } from '../../mod/open-mod.svelte';
  import { app } from '../../shell/app.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import NameField from '../../ui/NameField.svelte';
  import Select from '../../ui/Select.svelte';
  import { messageOf } from '../../ui/toasts.svelte';
  import { create, freePath, newKey } from '../actions';
  import { editor } from '../editor.svelte';

  const OPEN_MAP = '';

  const { document, pathInMod: ownPath } = openMap;
  /** The mod's own come first, and another story's missions last. */
  const rank = (path: string): number => (mod.own(path) ? 0 : path.startsWith('maps/') ? 1 : 2);
  const options = $derived([
    ...(document ? [{ value: OPEN_MAP, label: `The open map: ${document.name}` }] : []),
    ...editor.maps
      .toSorted((a, b) => rank(a.path) - rank(b.path))
      .filter(({ path }, at, all) => all.findIndex((other) => other.path === path) === at)
      .map(({ path, modId }) => ({ value: path, label: `${path} (${modId})` })),
  ]);

  let name = $state('');
  let picked = $state<string>();
  let fault = $state('');
  let isBusy = $state(false);

  const chosen = $derived(picked ?? options.at(0)?.value);
  const close = (): void => (editor.dialog = undefined);

  /** Gives its path in the mod. */
  async function keep(open: MapDocument, id: string): Promise<string> {
    if (ownPath !== undefined && (!open.dirty || (await open.save()))) return ownPath;
    const path = freePath('maps/', id, NATIVE_ENDING);
    await mod.writeBytes(path, new TextEncoder().encode(writeNativeMap(open.map, app.content)));
    return path;
  }

  async function make(source: string): Promise<void> {
    const open = source === OPEN_MAP ? document : null;
    const { starts } = open?.map ?? (await app.host.readScenarioMap(source));
    const slots = starts.flatMap((node, index) => (node === NONE ? [] : index + 1));
    if (slots.length === 0)
      throw new InputError(
        open?.name ?? source,
        'has no start positions. Place one in the Map workspace first.',
      );
    const key = newKey('scenarios', name);
    const { tribes, ais } = mod.draft;
    const players = slots.slice(0, 2).map((slot, index) => ({
      tribe: tribes[index % tribes.length].id,
      ...(index > 0 && { ai: ais.at(0)?.id }),
      ...(slot !== index + 1 && { slot }),
    }));
    create(key, { name: name.trim(), map: open ? await keep(open, key.id) : source, players });
    close();
  }

  function submit(): void {
    if (chosen === undefined) return;
    isBusy = true;
    make(chosen)
      .catch((error: unknown) => (fault = messageOf(error)))
      .finally(() => (isBusy = false));
  }
</script>

<Dialog
  bind:open={() => true, close}
  title="New scenario"
  verb="Create"
  ready={!isBusy && chosen !== undefined && name.trim() !== ''}
  {fault}
  onsubmit={submit}
>
  <NameField bind:value={name} maxlength={200} />
  <Field
    label="Map"
    hint={chosen !== OPEN_MAP
      ? undefined
      : ownPath === undefined
        ? `A copy of it is saved into ${mod.name}, and the scenario plays on that copy.`
        : `It is saved as ${ownPath}.`}
  >
    <Select label="Map" {options} value={chosen ?? OPEN_MAP} onchange={(path) => (picked = path)} />
  </Field>
</Dialog>
