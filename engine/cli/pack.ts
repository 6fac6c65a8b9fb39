import { homeFolder } from '../host/install-paths';
import { packMod } from '../host/packages/pack';
import { readMod } from '../host/shipped-mods';
import { PREFLIGHT_MINUTES } from '../mod/package/limits';
import { formatSize } from '../util/words';
import { problemLines } from './lint';
import { type OutputOptions, printAside, printResult, withProgress } from './output';

interface PackOptions extends OutputOptions {
  out?: string;
  mod?: string[];
  preflight?: boolean;
  minutes?: number;
}

export async function pack(name: string, options: PackOptions): Promise<void> {
  const mod = await readMod(name);
  const minutes = options.minutes ?? (options.preflight ? PREFLIGHT_MINUTES : undefined);
  const { problems, games, written } = await withProgress((progress) =>
    packMod(mod, homeFolder(), { out: options.out, others: options.mod, minutes }, { progress }),
  );
  if (problems.length > 0) printAside(problemLines(problems).join('\n'));
  printResult(options, { ...written, problems, games }, () => [
    ...games
      .filter(({ hash, reloadedHash }) => hash === reloadedHash)
      .map((game) => `${game.name}: hash ${game.hash}, straight and reloaded.`),
    ...(written
      ? [
          `Wrote ${written.file}: ${written.id} ${written.version}, ${formatSize(written.size)}.`,
          `SHA-256 ${written.sha256}`,
        ]
      : ['No package was written.']),
  ]);
  if (!written) process.exitCode = 1;
}
