import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** A loop that the sandbox's budget cannot stop. */
export const ENDLESS_LOOP = 'Array.prototype.includes.call({ length: 2 ** 50 }, 1);';

/** An AI that runs `body`, on line 4, whenever it thinks. */
export const agentScript = (body: string) => `import { log } from 'waystead';
export default {
  memoryVersion: 1, wakesOn: [], start: () => ({}),
  think(game) { ${body}
    return 5;
  },
};
`;

/** Writes a mod that adds that AI under the id `probe`, and gives its folder. */
export async function writeAgentMod(folder: string, body: string) {
  const root = join(folder, 'probe');
  const manifest = { format: 1, id: 'probe', name: 'Probe', version: '1.0.0', dependencies: { base: '*' } };
  await mkdir(join(root, 'data'), { recursive: true });
  await writeFile(join(root, 'mod.json'), JSON.stringify(manifest));
  await writeFile(
    join(root, 'data/ai.json'),
    JSON.stringify({ ais: { probe: { name: 'Probe', script: 'probe.ts' } } }),
  );
  await writeFile(join(root, 'probe.ts'), agentScript(body));
  return root;
}
