import { InputError } from '../../map/input-error';
import type { ModFiles } from '../../mod/content';
import { compileRules } from '../../mod/compile/compile-rules';
import { loadContent } from '../../mod/load-content';
import { readManifest } from '../../mod/mod-order';
import { installedDependencies, listInstalled, readInstalled } from './installed';

export interface LeftOut {
  /** Of the enabled mod. Empty if the whole library cannot be read. */
  id: string;
  message: string;
}

export interface ModsBeside {
  /** To load between the shipped mods and the open one. */
  mods: ModFiles[];
  leftOut: LeftOut[];
}

export const checkLoads = (mods: ModFiles[]): void => void compileRules(loadContent(mods));

async function faultOf(work: () => unknown): Promise<InputError | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/**
 * The installed mods that the app loads: those that the open mod depends on, and the enabled ones. No fault of
 * theirs is thrown: one that is damaged, or clashes with the open mod or an earlier one, is left out with the reason.
 */
export async function modsBeside(home: string, shipped: ModFiles[], open?: ModFiles): Promise<ModsBeside> {
  const leftOut: LeftOut[] = [];
  const attempt = async (id: string, work: () => Promise<void>): Promise<void> => {
    const fault = await faultOf(work);
    if (fault) leftOut.push({ id, message: fault.message });
  };
  let own = open ? [open] : [];
  let mods: ModFiles[] = [];
  let openId: string | undefined;
  // The open mod's faults are reported by whoever loads it.
  await faultOf(async () => {
    openId = open && readManifest(open).id;
    mods = await installedDependencies(home, [...shipped, ...own]);
  });
  const check = (beside: ModFiles[]): void => checkLoads([...shipped, ...beside, ...own]);

  await attempt('', async () => {
    const groups = new Map<string, ModFiles[]>();
    for (const record of await listInstalled(home)) {
      if (!record.enabled || record.id === openId) continue;
      await attempt(record.id, async () => {
        const { mod } = await readInstalled(home, record);
        const needed = await installedDependencies(home, [...shipped, mod]);
        groups.set(record.id, [...needed.filter((other) => readManifest(other).id !== openId), mod]);
      });
    }
    const joined = (more: ModFiles[]): ModFiles[] => [...new Set([...mods, ...more])];
    const all = joined([...groups.values()].flat());
    if (groups.size === 0 || !(await faultOf(() => check(all)))) {
      mods = all;
      return;
    }
    // An open mod that is broken by itself must not take the enabled ones with it.
    if (await faultOf(() => check(mods))) own = [];
    for (const [id, group] of groups) {
      const fault = await faultOf(() => check(joined(group)));
      if (fault) leftOut.push({ id, message: fault.reason });
      else mods = joined(group);
    }
  });
  return { mods, leftOut };
}
