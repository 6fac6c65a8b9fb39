// The options and arguments that several commands take.
import { Option } from 'commander';
import { MAX_PLAYERS } from '../../mod/schema/game-options';
import { collect, wholeNumber } from '../option-values';

export const MAP = 'a .map.json, .wmf (zip or folder), .swd, .wld, .sav, .sav.gz or .png height map';
export const MOD = 'a mod’s folder or a .wsmod';

export const JSON_OPTION = ['--json', 'print one JSON document'] as const;

export const MOD_OPTION = [
  '--mod <mod>',
  'load this mod (a folder, a .wsmod or an installed id) on top; repeatable',
  collect,
] as const;

export const playersOption = (): Option =>
  new Option('--players <n>', 'fill the first N slots with the default AI at hard (default: every slot)')
    .argParser(wholeNumber(1, MAX_PLAYERS))
    .conflicts('player');
