// Tables and JSON as spreadsheets and plain editors save them.
import { expect, test } from 'vitest';
import { readShippedMods } from '../host/shipped-mods';
import { loadContent } from '../mod/load-content';
import { readManifest } from '../mod/mod-order';
import { modOf } from '../mod/testing/mod-of';
import { minutes } from '../sim/time';
import { Landscape, matchOn } from './testing/test-match';

const TABLE = 'name,value,description\nSTEP_SECONDS,1.25,"Slow, café pace"\nFLAG_CAPACITY,5,\n';
const SEMICOLONS = 'name;value;description\r\nSTEP_SECONDS;1,25;Slow, café pace\r\nFLAG_CAPACITY;5;\r\n';
const DATA = '{\n  "tribes": { "valefolk": { "name": "Vallée", "stock": { "boards": 31 } } }\n}\n';

const core = (await readShippedMods()).filter((mod) => ['base', 'valefolk'].includes(readManifest(mod).id));
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const windows1252 = (text: string) => Buffer.from(text, 'latin1');

function load(table: string | Buffer, data: string | Buffer = DATA) {
  const { root, files } = modOf('m', {}, { valefolk: '*' });
  const saved = { 'rules/transport.csv': Buffer.from(table), 'data/a.json': Buffer.from(data) };
  return loadContent([...core, { root, files: { ...files, ...saved } }]);
}

async function hashOf(...files: Parameters<typeof load>) {
  const match = await matchOn(new Landscape(load(...files), [32, 32]).start([16, 16]));
  match.runUntil(minutes(1));
  return match.hash();
}

const clean = await hashOf(TABLE);

test('the files matter to the game', async () => {
  expect(await hashOf(TABLE.replace('1.25', '1.5'))).not.toBe(clean);
  expect(await hashOf(TABLE, DATA.replace('31', '32'))).not.toBe(clean);
});

test.each([
  ['a BOM and CRLF', `\uFEFF${TABLE.replaceAll('\n', '\r\n')}`, `\uFEFF${DATA.replaceAll('\n', '\r\n')}`],
  [
    'a sep= line, semicolons and decimal commas, in Windows-1252',
    windows1252(`sep=;\r\n${SEMICOLONS}`),
    DATA,
  ],
  [
    'a title, header case and empty rows',
    'Pace of carriers,,\n,,\nName,VALUE,Description\n\nstep_seconds,1.25,\n,,\nFlag_Capacity,5',
    DATA,
  ],
  [
    'spaces',
    'name, value, description\n STEP_SECONDS , 1.25 , "Slow, on foot"\nFLAG_CAPACITY,\u00a05 ,\n',
    DATA,
  ],
])('%s give the same game', async (_, table, data) => {
  expect(await hashOf(table, data)).toBe(clean);
});

test.each([
  [utf16(TABLE), DATA, 'm/rules/transport.csv:1: not UTF-8 text; save it as UTF-8'],
  [TABLE, utf16(DATA), 'm/data/a.json:1: not UTF-8 text; save it as UTF-8'],
  [TABLE, windows1252(DATA), 'm/data/a.json:2: not UTF-8 text; save it as UTF-8'],
  ['name,value\nSTEP_SECONDS,1,25\n', DATA, 'm/rules/transport.csv:2: "25" has no column'],
  ['name;value\nSTEP_SECONDS;1,250\n', DATA, '"1,250" could be 1250 or 1.250'],
  ['name;value\nSTEP_SECONDS;1.250\n', DATA, '"1.250" could be 1250 or 1.250; write 1250, or 1.2500'],
])('what cannot be read for certain is refused with its cause (%#)', (table, data, message) => {
  expect(() => load(table, data)).toThrow(message);
});
