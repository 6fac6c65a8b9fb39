#!/usr/bin/env node
// Each command is loaded only when it runs, so that help and usage errors come at once.
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { LEVELS, MAX_PLAYERS, STARTS } from '../lab/match-types';
import { isSaveName } from '../lab/saves/versions';
import { InputError } from '../map/input-error';
import { MAX_STARTS } from '../map/map-data';
import { ROUTER_NAMES } from '../sim/state';
import { MAX_SEED, MOST_SHARES, SYMMETRIES } from '../survey/generator/plan';
import { addLabCommands } from './commands/lab';
import { addLintCommands } from './commands/lint';
import { addPackageCommands } from './commands/packages';
import { addScenarioCommands } from './commands/scenarios';
import { collect, collectPlayer, mapSize, positiveNumber, saveName, wholeNumber } from './option-values';
import { printable } from './output';
import type { PlayOptions } from './play';

const EXIT_BAD_INPUT = 1;
const EXIT_WRONG_USAGE = 2;
const MAP = 'a .map.json, .wmf (zip or folder), .swd, .wld, .sav, .sav.gz or .png height map';
const PATH = 'a map, a saved game, a mod or a folder to open';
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
const JSON_OPTION = ['--json', 'print one JSON document'] as const;
const MOD_OPTION = [
  '--mod <mod>',
  'load this mod (a folder, a .wsmod or an installed id) on top; repeatable',
  collect,
] as const;

const program = new Command('waystead')
  .description('A modding and scenario studio for road-and-carrier strategy games.')
  .version(version)
  .exitOverride()
  .showHelpAfterError('Add --help to see how it is used.')
  .helpCommand(true)
  .argument('[path]', `${PATH} in the app`)
  .action(async (path?: string) => (await import('./open-app')).openApp(path));

program
  .command('serve')
  .description('offer the app to a browser on this machine; the first line printed is its URL')
  .argument('[path]', `${PATH} (default: the current folder)`)
  .option('--port <n>', 'the port (default: a free one)', wholeNumber(0, 65_535))
  .option(...JSON_OPTION)
  .action(async (path: string | undefined, options: { port?: number; json?: boolean }) =>
    (await import('./serve')).serveApp(path, options),
  );

program
  .command('info')
  .description('print a map’s facts')
  .argument('<map>', MAP)
  .option(...MOD_OPTION)
  .option(...JSON_OPTION)
  .action(async (map: string, options: object) => (await import('./info')).info(map, options));

program
  .command('convert')
  .description('write a map in another format, and list what that format cannot hold')
  .argument('<in>', MAP)
  .argument('<out>', 'the .map.json, .wmf, .swd or .png picture to write')
  .option('--dry-run', 'only list the losses')
  .option('--force', 'allow writing over the map that is read')
  .option(...MOD_OPTION)
  .option(...JSON_OPTION)
  .action(async (from: string, to: string, options: object) =>
    (await import('./convert')).convert(from, to, options),
  );

program
  .command('generate')
  .description('write a random map with legal and fair starts, or say why there is none')
  .argument('<out>', 'the .map.json, .wmf, .swd or .png to write')
  .option('--size <WxH>', 'in nodes (default: 128x128)', mapSize)
  .option('--players <n>', 'the number of starts (default: 4)', wholeNumber(1, MAX_STARTS))
  .option('--seed <n>', 'the same seed gives the same map (default: 1)', wholeNumber(0, MAX_SEED))
  .addOption(new Option('--symmetry <kind>', 'how the land repeats (default: none)').choices(SYMMETRIES))
  .option('--kind <id>', 'continents (the default), islands, highlands, rivers, or one from a mod')
  .option('--climate <id>', 'temperate (the default), winter, desert, wasteland, or one from a mod')
  .option('--water <percent>', 'of the map (default: by kind)', wholeNumber(0, MOST_SHARES.water))
  .option('--mountain <percent>', 'of the land (default: by kind)', wholeNumber(0, MOST_SHARES.mountain))
  .option('--forest <percent>', 'of the land (default: by kind)', wholeNumber(0, MOST_SHARES.forest))
  .option('--name <text>', 'the map’s title')
  .option(...MOD_OPTION)
  .option(...JSON_OPTION)
  .action(async (out: string, options: object) => (await import('./generate')).generate(out, options));

program
  .command('analyze')
  .description('compare a map’s starts, and list its faults')
  .argument('<map>', MAP)
  .option('--profile <id>', 'waystead, widelands or settlers2 (default: the game that the map came from)')
  .option(...MOD_OPTION)
  .option(...JSON_OPTION)
  .action(async (map: string, options: object) => (await import('./analyze')).analyzeMap(map, options));

program
  .command('play')
  .description('play an AI game without a window')
  .argument('<file>', `${MAP}; a mod, to play its scenario; or a .wssave to play on from`)
  .addOption(
    new Option('--players <n>', 'fill the first N slots with the default AI at hard (default: every slot)')
      .argParser(wholeNumber(1, MAX_PLAYERS))
      .conflicts('player'),
  )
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
  .addOption(new Option('--router <name>', 'how wares find their way (default: table)').choices(ROUTER_NAMES))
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
    await (await import('./play')).play(file, options);
  });

program
  .command('replay')
  .description('play a save’s log from the start, and check that it ends on the saved state')
  .argument('<save>', 'a .wssave')
  .option(...JSON_OPTION)
  .action(async (save: string, options: object) => (await import('./replay')).replay(save, options));

addLabCommands(program);
addLintCommands(program);
addScenarioCommands(program);
addPackageCommands(program);

// Set last, or the commands would inherit it. A second word means that the first was meant as a command.
program.allowExcessArguments().hook('preAction', (_, command) => {
  const names = program.commands.map((known) => known.name()).join(', ');
  if (command === program && program.args.length > 1)
    program.error(`error: unknown command '${printable(program.args[0])}'; choose from ${names}`);
});

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync(process.argv).catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_WRONG_USAGE;
    return;
  }
  if (!(error instanceof InputError)) throw error;
  console.error(`waystead: ${printable(error.message)}`);
  process.exitCode = EXIT_BAD_INPUT;
});
