import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_GAMES, LEAST_TUNING_GAMES, MAX_GAMES, MAX_JOBS } from '../../lab/tournament/limits';
import type { Shard } from '../../lab/tournament/plan';
import { ROUTER_NAMES, STARTS } from '../../mod/schema/game-options';
import type { StudyOptions } from '../lab/request';
import type { CompareOptions, TournamentOptions } from '../lab/tournament';
import type { TuneOptions } from '../lab/tune';
import { collect, collectPlayer, positiveNumber, saveName, wholeNumber } from '../option-values';
import { JSON_OPTION, MOD, playersOption } from './options';

const JOBS_OPTION = [
  '--jobs <n>',
  'games at once (default: one for each core)',
  wholeNumber(1, MAX_JOBS),
] as const;
const MAP_OPTION = [
  '--map <map>',
  'play here; repeatable (default: the mod’s maps, or the sample)',
  collect,
] as const;
const DIR = 'the folder of a tournament';

function shard(text: string): Shard {
  const [index, count, ...rest] = text.split('/');
  if (!count || rest.length > 0) throw new InvalidArgumentError('Expected a part and a count, such as 2/8.');
  const parts = wholeNumber(1, MAX_GAMES)(count);
  return { index: wholeNumber(1, parts)(index), count: parts };
}

function twoTribes(text: string): string[] {
  const tribes = text.toLowerCase().split(',');
  if (tribes.length === 2) return tribes.map((id) => id.trim());
  throw new InvalidArgumentError('Expected the ids of two tribes, joined by a comma.');
}

const gamesOption = (least = 1): Option =>
  new Option('--games <n>', 'how many games in all').argParser(wholeNumber(least, MAX_GAMES));

function addGameOptions(command: Command, games: Option): Command {
  return command
    .addOption(games)
    .option('--mod <mod>', 'load this mod on top; repeatable', collect)
    .option('--minutes <n>', 'the game time at which most land wins', positiveNumber(100_000), 60)
    .option('--seed <n>', 'that of the first game', wholeNumber(0, 2 ** 32 - 1), 1)
    .addOption(
      new Option('--router <name>', 'how wares find their way').choices(ROUTER_NAMES).default('table'),
    )
    .addOption(
      new Option('--start <kind>', 'what each player begins with').choices(STARTS).default(STARTS[0]),
    )
    .option(...JOBS_OPTION)
    .option(...JSON_OPTION);
}

const addStudyOptions = (command: Command, games: Option): Command =>
  addGameOptions(command, games)
    .option('--shard <i/n>', 'play only part I of N, counted from 1; `report` merges the parts', shard)
    .option(
      '--out <dir>',
      'keep the games and the report here, and resume from here (default: a new folder in the Lab)',
    );

export function addLabCommands(program: Command): void {
  const command = (name: string, description: string): Command =>
    program.command(name).description(description);

  addStudyOptions(
    command('tournament', 'play many AI games over seeds, with seats rotated'),
    gamesOption().makeOptionMandatory(),
  )
    .argument('<map...>', 'the maps, which take turns')
    .addOption(playersOption())
    .option(
      '--player <spec>',
      'once per player: tribe=ID,ai=ID,level=easy|normal|hard, as for play',
      collectPlayer,
    )
    .addOption(
      new Option('--round-robin <among>', 'instead, duels between each two of them')
        .choices(['tribes', 'ais'])
        .conflicts(['player', 'players']),
    )
    .action(async (maps: string[], options: TournamentOptions) =>
      (await import('../lab/tournament')).tournament(maps, options),
    );

  addStudyOptions(
    command('fair', 'find out by AI games whether a map is fair'),
    gamesOption().default(DEFAULT_GAMES.fairness),
  )
    .argument('<map>', 'a map for two or more players')
    .action(async (map: string, options: StudyOptions) =>
      (await import('../lab/tournament')).fair(map, options),
    );

  addStudyOptions(
    command('compare', 'find out by paired games whether a change to a mod helped'),
    gamesOption().default(DEFAULT_GAMES.change),
  )
    .argument('<mod>', MOD)
    .option('--against <mod>', 'its earlier version (default: its last package, or else the game without it)')
    .option(...MAP_OPTION)
    .action(async (mod: string, options: CompareOptions) =>
      (await import('../lab/tournament')).compare(mod, options),
    );

  command('report', 'merge shards into one result, and write it as HTML, CSV and JSON')
    .argument('<dir...>', 'the folders of one tournament')
    .option('--out <path>', 'a folder, or one .html, .csv or .json file (default: the first DIR)')
    .option(...JSON_OPTION)
    .action(async (dirs: string[], options: object) =>
      (await import('../lab/folders')).report(dirs, options),
    );

  command('resume', 'play the games that a tournament lacks, with the mods and maps that it began with')
    .argument('<dir>', DIR)
    .option(...JOBS_OPTION)
    .option(...JSON_OPTION)
    .action(async (dir: string, options: object) => (await import('../lab/folders')).resume(dir, options));

  command('rematch', 'play one game of a tournament again; exit status 1 if it ends differently')
    .argument('<dir>', DIR)
    .argument('<game>', 'its number', wholeNumber(1, MAX_GAMES))
    .option('--save <file>', 'write a .wssave at the end', saveName)
    .option(...JSON_OPTION)
    .action(async (dir: string, game: number, options: object) =>
      (await import('../lab/folders')).rematch(dir, game, options),
    );

  addGameOptions(
    command('tune', 'search for better values in a table, and check them on unseen seeds'),
    gamesOption(LEAST_TUNING_GAMES).default(DEFAULT_GAMES.tuning),
  )
    .argument('<mod>', MOD)
    .requiredOption('--table <file>', 'a table of the mod or of one that it builds on, such as ai/expand.csv')
    .option(
      '--cell <row>',
      'tune this row, or ROW.COLUMN; repeatable (default: the mod’s own rows, or else all)',
      collect,
    )
    .option(...MAP_OPTION)
    .option('--ai <id>', 'the AI that is to win more (default: the one that the table belongs to)')
    .addOption(
      new Option('--balance <tribe,tribe>', 'instead, bring these two to 50%')
        .argParser(twoTribes)
        .conflicts('ai'),
    )
    .option('--write', 'change the mod’s table, if the gain is sure')
    .action(async (mod: string, options: TuneOptions) =>
      (await import('../lab/tune')).tuneTable(mod, options),
    );
}
