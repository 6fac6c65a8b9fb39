import type { Dice } from './dice';
import { ODD_WORDS } from './mutate-value';

const NUMBERS = [
  '0',
  '-1',
  '1',
  '0.5',
  '1,5',
  '17',
  '255',
  '1025',
  '65536',
  '1000000',
  '4294967296',
  '1e999',
  'NaN',
];
const MARKS = [...'"\'`,;=#$\\[]{}()<>\t\r\n\uFEFF', '/*', '${', '=>', '...', 'let ', 'export ', 'import '];
const TOKEN = /[\w.]+|[^]/g;

/** Changes a line, or a word or cell in it: for tables, sections of keys, and scripts. */
export function mutateText(text: string, dice: Dice): string {
  const lines = text.split('\n');
  const row = dice.below(lines.length);
  const tokens: string[] = lines[row].match(TOKEN) ?? [''];
  const changeToken = (kind: RegExp, added: (old: string) => string): void => {
    const fitting = [...tokens.keys()].filter((at) => kind.test(tokens[at]));
    const at = fitting.length > 0 ? dice.pick(fitting) : dice.below(tokens.length);
    lines[row] = tokens.with(at, added(tokens[at])).join('');
  };
  const changeNumber = (): void => changeToken(/^\d/, () => dice.pick(NUMBERS));
  dice.pick([
    changeNumber,
    changeNumber,
    changeNumber,
    () => changeToken(/\w/, () => dice.pick(ODD_WORDS)),
    () => changeToken(/\w/, () => dice.pick(dice.pick(lines).match(TOKEN) ?? [''])),
    () => changeToken(/./, () => ''),
    () => changeToken(/./, (old) => dice.pick(MARKS) + old),
    () => changeToken(/./, (old) => dice.pick([old, ' ', ...MARKS]).repeat(dice.pick([2, 40, 5000]))),
    () => lines.splice(row, 1),
    () => lines.splice(row, 0, dice.pick(lines)),
    () => lines.splice(row, 1, ...Array<string>(300).fill(lines[row])),
  ])();
  return lines.join('\n');
}
