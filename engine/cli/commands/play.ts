import { type Command, Option } from 'commander';
import { isSaveName } from '../../lab/saves/versions';
import { LEVELS, ROUTER_NAMES, STARTS } from '../../mod/schema/game-options';
import { collectPlayer, positiveNumber, saveName, wholeNumber } from '../option-values';
import type { PlayOptions } from '../play';
import { JSON_OPTION, MAP, MOD_OPTION, playersOption } from './options';

const SETUP_OPTIONS = [
  'players',
  'player',
  'mod',
  'seed',
  'router',
  'start',
  'repeat',
  'scenario',
  'difficulty',
  'step',
  'language',
  'standIn',
];

export function addPlayCommands(program: Command): void {
  program
    .command('play')
    .description('play an AI game without a window')
    .argument('<file>', `${MAP}; a mod, to play its scenario; or a .wssave to play on from`)
    .addOption(playersOption())
    .option(
      '--player <spec>',
      'once per slot: tribe=ID,ai=ID,level=easy|normal|hard,team=N, and for the AI forbid=ID+ID,request=ID,off=BEHAVIOUR; each optional',
      collectPlayer,
    )
    .option(...MOD_OPTION)
    .option(
      '--minutes <n>',
      'the game time at which to stop, counted from the game’s start',
      positiveNumber(100_000),
      60,
    )
    .option('--seed <n>', 'the same seed gives the same game', wholeNumber(0, 2 ** 32 - 1), 1)
    .addOption(
      new Option('--router <name>', 'how wares find their way (default: table)').choices(ROUTER_NAMES),
    )
    .addOption(
      new Option('--start <kind>', 'what each player begins with (default: headquarters)').choices(STARTS),
    )
    .option('--scenario <id>', 'which of a mod’s scenarios (default: its first)')
    .addOption(new Option('--difficulty <level>', 'of a scenario (default: normal)').choices(LEVELS))
    .option('--step <sequence/step>', 'start a scenario at this step')
    .option('--language <code>', 'show a scenario’s texts from lang/CODE.csv', (code) => code.toLowerCase())
    .option('--stand-in <ai>', 'the AI in the human seats of a scenario, or none (default: the default AI)')
    .option('--explain', 'print each AI decision with its options, scores and table cells')
    .option('--advise', 'print what holds each economy back at the end, with the causes')
    .option('--repeat <n>', 'play N games on consecutive seeds', wholeNumber(1, 100_000))
    .addOption(
      new Option('--save <file>', 'write a .wssave at the end').argParser(saveName).conflicts('repeat'),
    )
    .option(...JSON_OPTION)
    .action(async (file: string, options: PlayOptions, command: Command) => {
      const fixed = SETUP_OPTIONS.find((name) => command.getOptionValueSource(name) === 'cli');
      if (fixed && isSaveName(file))
        command.error(
          `error: option '--${fixed.replace('In', '-in')}' cannot be used with a save, which holds its own setup and mods`,
        );
      await (await import('../play')).play(file, options);
    });

  program
    .command('replay')
    .description('play a save’s log from the start, and check that it ends on the saved state')
    .argument('<save>', 'a .wssave')
    .option(...JSON_OPTION)
    .action(async (save: string, options: object) => (await import('../replay')).replay(save, options));
}
