// Brings work back as unsaved edits. Nothing here writes a user's file.
import type { MapWork, ModWork } from '../../engine/host/recovery/api';
import { CarryOver } from '../../engine/map/edit/carry-over';
import { openMap } from '../map/open-map.svelte';
import { mod } from '../mod/open-mod.svelte';
import { app } from '../shell/app.svelte';
import { confirm } from '../ui/ask.svelte';
import { messageOf } from '../ui/toasts.svelte';

/** With `partly`, the journal still holds something that the editor does not. */
export type Outcome = 'whole' | 'partly' | 'cancelled';

const openModAt = (root: string): Promise<boolean> => mod.open(root === app.launch.defaultMod ? null : root);

export async function recoverMap(work: MapWork): Promise<Outcome> {
  const { map, palette, file, version, name } = work;
  const lacking = (): string[] => new CarryOver(palette, app.content).losses(map);
  // If its mod is gone too, the question below says what that costs.
  if (lacking().length > 0 && work.mod !== mod.root && !(await openModAt(work.mod).catch(() => true)))
    return 'cancelled';
  const losses = lacking();
  const message = `The loaded mods no longer have ${losses.join(', ')}, which “${name}” uses. A terrain would become one of its class, and all else would be removed.`;
  if (losses.length > 0 && !(await confirm('Recover the map without them?', message, 'Recover')))
    return 'cancelled';

  const isShown = await openMap.load(async () => {
    new CarryOver(palette, app.content).apply(map);
    const suggestedPath = await app.host.suggestMapPath(name);
    return { map, source: file ?? name, savePath: file, version, suggestedPath, notes: [] };
  });
  if (!isShown) return 'cancelled';
  openMap.document?.markUnsaved();
  return losses.length > 0 ? 'partly' : 'whole';
}

export async function recoverMod(work: ModWork): Promise<Outcome> {
  if (work.mod !== mod.root && !(await openOrStay(work))) return 'cancelled';
  await mod.refresh();
  const files = work.files.map((file) => ({ ...file, text: new TextDecoder().decode(file.bytes) }));
  const inTheWay = files.flatMap(({ path, text }) => {
    const file = mod.own(path);
    return file?.dirty && file.text !== text ? [file] : [];
  });
  if (inTheWay.length > 0) {
    const message = `${inTheWay.map(({ path }) => path).join(', ')}: the unsaved edits in this window go to the trash in your Waystead folder.`;
    if (!(await confirm('Replace the edits in this window?', message, 'Replace'))) return 'cancelled';
    for (const { path, bytes } of inTheWay) await app.host.keepInTrash(path, bytes);
  }
  for (const { path, text, version } of files) {
    const file = mod.edit(path, text);
    const found = file.clash ?? file.stored;
    if (!found || found.version === version || found.text === text) continue;
    // It has changed since, so saving has to ask which version stays.
    file.rebase(undefined);
    file.clash = found;
  }
  const shown = files.find(({ path }) => mod.own(path)?.dirty);
  if (shown) await mod.reveal({ file: `${mod.root}/${shown.path}` });
  return 'whole';
}

/** A mod that was moved is opened by hand, and then takes its edits. */
async function openOrStay({ mod: root, name }: ModWork): Promise<boolean> {
  try {
    return await openModAt(root);
  } catch (error) {
    const message = `${messageOf(error)}. Put the unsaved files into “${mod.name}” instead?`;
    return confirm(`“${name}” cannot be opened`, message, 'Put them there');
  }
}
