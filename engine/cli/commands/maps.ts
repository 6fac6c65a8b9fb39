import { type Command, Option } from 'commander';
import { MAX_STARTS } from '../../map/map-data';
import { MAX_SEED, MOST_SHARES, SYMMETRIES } from '../../survey/generator/plan';
import { mapSize, wholeNumber } from '../option-values';
import { JSON_OPTION, MAP, MOD_OPTION } from './options';

export function addMapCommands(program: Command): void {
  program
    .command('info')
    .description('print a map’s facts')
    .argument('<map>', MAP)
    .option(...MOD_OPTION)
    .option(...JSON_OPTION)
    .action(async (map: string, options: object) => (await import('../info')).info(map, options));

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
      (await import('../convert')).convert(from, to, options),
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
    .action(async (out: string, options: object) => (await import('../generate')).generate(out, options));

  program
    .command('analyze')
    .description('compare a map’s starts, and list its faults')
    .argument('<map>', MAP)
    .option('--profile <id>', 'waystead, widelands or settlers2 (default: the game that the map came from)')
    .option(...MOD_OPTION)
    .option(...JSON_OPTION)
    .action(async (map: string, options: object) => (await import('../analyze')).analyzeMap(map, options));
}
