import { type Command, Option } from 'commander';
import { TEMPLATE_NAMES, type TemplateName } from '../../mod/templates';
import { collect } from '../option-values';
import { JSON_OPTION, MOD } from './options';

export function addLintCommands(program: Command): void {
  program
    .command('new')
    .description('make a small working mod, with a scenario that exercises it')
    .argument('<dir>', 'a new or empty folder')
    .addOption(
      new Option('--template <name>', 'what to start from').choices(TEMPLATE_NAMES).makeOptionMandatory(),
    )
    .option('--name <text>', 'the mod’s name, from which its id is made (default: the folder’s)')
    .option(...JSON_OPTION)
    .action(async (dir: string, options: { template: TemplateName }) =>
      (await import('../new-mod')).newMod(dir, options),
    );

  program
    .command('lint')
    .description(
      'list a mod’s problems, each with its file, line and a suggestion; exit status 1 on any error',
    )
    .argument('<mod>', MOD)
    .option('--mod <mod>', 'load this mod too, as a dependency or to find clashes; repeatable', collect)
    .option(...JSON_OPTION)
    .action(async (mod: string, options: object) => (await import('../lint')).lint(mod, options));
}
