import { type Command, InvalidArgumentError } from 'commander';
import { PREFLIGHT_MINUTES } from '../../mod/package/limits';
import { isPackageName } from '../../mod/package/paths';
import { collect, positiveNumber } from '../option-values';
import { JSON_OPTION, MOD } from './options';

function packageFile(name: string): string {
  if (!isPackageName(name)) throw new InvalidArgumentError('Its name must end in .wsmod.');
  return name;
}

export function addPackageCommands(program: Command): void {
  program
    .command('pack')
    .description('lint a mod, then write it as a .wsmod; the same sources give the same bytes')
    .argument('<mod>', MOD)
    .option('--out <file>', 'the .wsmod to write (default: ID-VERSION.wsmod)', packageFile)
    .option('--preflight', 'first let AIs play each scenario, straight and reloaded, to the same hash')
    .option(
      '--minutes <n>',
      `the length of a pre-flight game (default: ${PREFLIGHT_MINUTES})`,
      positiveNumber(600),
    )
    .option('--mod <mod>', 'a dependency that is not installed; repeatable', collect)
    .option(...JSON_OPTION)
    .action(async (mod: string, options: object) => (await import('../pack')).pack(mod, options));

  program
    .command('install')
    .description('install or update mods with their dependencies: all of them, or nothing')
    .argument('<source...>', 'a .wsmod, its http(s) address, or ID or ID@RANGE from a catalogue')
    .option(
      '--index <url>',
      'the catalogue’s address or folder (default for an ID: where it was installed from)',
    )
    .option(...JSON_OPTION)
    .action(async (sources: string[], options: object) =>
      (await import('../library')).installMods(sources, options),
    );

  program
    .command('list')
    .description('list the installed mods')
    .option(...JSON_OPTION)
    .action(async (options: object) => (await import('../library')).listMods(options));

  program
    .command('remove')
    .description('remove an installed mod')
    .argument('<id>', 'as "waystead list" gives it')
    .option('--with-dependents', 'also remove the mods that need it')
    .option(...JSON_OPTION)
    .action(async (id: string, options: object) => (await import('../library')).remove(id, options));

  program
    .command('index')
    .description('write a static catalogue of a folder’s packages, for any web host')
    .argument('<dir>', 'a folder of .wsmod files')
    .option('--name <text>', 'the catalogue’s title (default: as before, or "Waystead mods")')
    .option(...JSON_OPTION)
    .action(async (folder: string, options: object) => (await import('../library')).index(folder, options));
}
