import { join } from 'node:path';
import { costOf } from '../measure';
import { whenShown, withDesktopApp } from './desktop-app';
import type { Costs, Inputs } from './inputs';

/** The workspace that is shown, once its code has loaded. */
const WORKSPACE = 'main > div:not([hidden]) > *';
/** Resolves when the page's thread has nothing left to do. */
const IDLE = 'new Promise((done) => requestIdleCallback(() => done()))';

/** The desktop app from its launch on a map, and the first visit to each other workspace. */
export async function appCosts({ map, folder }: Inputs): Promise<Costs> {
  const home = join(folder, 'app');
  const first = await withDesktopApp(map, home, ({ launch }) => launch);
  return withDesktopApp(map, home, async ({ launch, evaluate, usage }) => {
    const costs: Costs = { 'first launch ever, to the map': first, 'launch, to the map': launch };
    const switches = `[...document.querySelectorAll('[aria-label="Workspaces"] button')]`;
    const names = String(
      await evaluate(`${switches}.map((button) => button.ariaLabel ?? button.textContent.trim()).join()`),
    );
    for (const [at, name] of [...names.split(',').entries()].slice(1)) {
      await evaluate(IDLE);
      const visit = `${switches}[${at}].click(), ${IDLE}.then(() => ${whenShown(WORKSPACE)}).then(() => ${IDLE})`;
      costs[`first visit to ${name}`] = await costOf(() => evaluate(visit), usage);
    }
    return costs;
  });
}
