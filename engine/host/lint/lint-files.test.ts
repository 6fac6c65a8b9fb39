import { expect, test } from 'vitest';
import { readManifest } from '../../mod/mod-order';
import { testMod } from '../../sim/testing/test-content';
import { readShippedMods } from '../shipped-mods';
import { lintFiles } from './lint-files';

const shipped = await readShippedMods();

test.each(shipped.map((mod) => [readManifest(mod).id, mod] as const))(
  'the shipped mod %s lints clean',
  async (_, mod) => {
    expect((await lintFiles([...shipped.filter((other) => other !== mod), mod])).problems).toEqual([]);
  },
  60_000,
);

test('scripts are checked against the loaded ids and tables, and see nothing of the host', async () => {
  const script = `import { type Game, table } from 'waystead';
    import { gone } from './gone';
    export function run(game: Game) {
      game.command({ type: 'setTargetStock', good: 'brad', count: gone });
      game.survey().stock.bords;
      table('ai/expand').PRIORITI;
      process.exit();
      for (const [good, count] of Object.entries(game.survey().stock)) game.command({ type: 'setTargetStock', good, count });
    }`;
  const { problems } = await lintFiles([...shipped, testMod({ 'ai/own.ts': script })]);
  expect(problems.map(({ line, message, suggestion }) => `${line} ${message} ${suggestion}`)).toEqual(
    [
      /^2 there is no script/,
      /^4 .*"brad".*Did you mean .*bread/,
      /^5 .*Did you mean 'boards'/,
      /^6 .*Did you mean 'PRIORITY'/,
      /^7 Cannot find name 'process'/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
}, 60_000);
