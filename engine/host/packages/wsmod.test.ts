import { encode } from 'fast-png';
import { strToU8, type Zippable, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { InputError } from '../../map/input-error';
import { checkPath } from '../../mod/file-path';
import { modOf } from '../../mod/testing/mod-of';
import { openPackage, writePackage } from './wsmod';

const MANIFEST = { format: 1, id: 'odd', name: 'Odd', version: '1.0.0' };
const X = strToU8('x');
const zipOf = (files: Zippable, manifest = {}) =>
  zipSync({ 'mod.json': strToU8(JSON.stringify({ ...MANIFEST, ...manifest })), ...files });

function refusal(bytes: Uint8Array): string {
  try {
    openPackage('odd.wsmod', bytes);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect((error as Error).message).toMatch(/^odd\.wsmod/);
    return (error as Error).message;
  }
  return 'accepted';
}

/** Writes a number into the directory record of a zip's last entry. */
function withField(zip: Uint8Array, offset: number, value: number): Uint8Array {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(value, bytes.lastIndexOf('PK\x01\x02') + offset);
  return new Uint8Array(bytes);
}
const SIZE = 24;

test('the same sources give the same bytes, in any order, time zone, line ending and Unicode form', () => {
  const sources = { 'ai/b.ts': 'one;\ntwo;\n', 'assets/é.ogg': 'a\r\nb', 'README.md': '# Hi\n' };
  const litter = [
    '.git/HEAD',
    'ai/.b.ts.swp',
    'ai/b.ts~',
    'ai/#b.ts#',
    'x.bak',
    'assets/Thumbs.db',
    'tsconfig.json',
    'types/api.d.ts',
    'old.WSMOD',
    'node_modules/a.js',
  ];
  const untidy = {
    'README.md': '\uFEFF# Hi\r\n',
    'assets/e\u0301.ogg': 'a\r\nb',
    'ai/b.ts': 'one;\r\ntwo;\r\n',
    ...Object.fromEntries(litter.map((path) => [path, 'x'])),
  };
  const packs = ['UTC', 'Pacific/Kiritimati', 'America/St_Johns'].map((zone, at) => {
    vi.stubEnv('TZ', zone);
    return writePackage(modOf('tidy', at === 0 ? sources : untidy));
  });
  vi.unstubAllEnvs();
  expect(packs.map(({ sha256 }) => sha256)).toEqual(
    Array(3).fill('5c3e8d70488dad8f6e98a171934c11c4a5d2a7e420d0f805d70b521f56ffa2ae'),
  );
  expect(openPackage('tidy', packs[1].bytes).mod).toEqual(modOf('tidy', sources));
});

test.each([
  ['../outside.txt', 'leads out'],
  ['data/../../outside.txt', 'leads out'],
  ['.hidden/../../outside.txt', 'leads out'],
  ['/outside.txt', 'absolute'],
  ['C:/outside.txt', 'absolute'],
  ['c:outside.txt', 'absolute'],
  ['..\\outside.txt', 'backslash'],
  ['data//a.json', 'empty'],
  ['./a.json', 'ends in a dot'],
  ['a.txt ', 'ends in a dot or a space'],
  ['a.txt:stream', 'character'],
  ['a\0.txt', 'character'],
  ['a\u202Egnp.ts', 'character'],
  ['assets/CON.png', 'reserve'],
  ['lpt1/a.txt', 'reserve'],
  ['a/__proto__', 'reserve'],
  [`${'a/'.repeat(17)}b`, 'more than 16 deep'],
  ['a'.repeat(201), 'longer than 200'],
])('refuses the name %j', (name, cause) => {
  expect(refusal(zipOf({ [name]: X }))).toContain(cause);
  expect(() => checkPath(name)).toThrow(cause);
  expect(() => writePackage(modOf('odd', { [name.replace(/^\.\.?|\/\.\./g, 'x:')]: 'x' }))).toThrow(
    InputError,
  );
});

test.each([
  ['a.txt', 'A.TXT'],
  ['Data/a.json', 'data/b.json'],
  ['é.txt', 'e\u0301.txt'],
  ['straße', 'STRASSE'],
  ['data', 'data/a.json'],
])('refuses %j beside %j', (one, other) => {
  expect(refusal(zipOf({ [one]: X, [other]: X }))).toContain('the same name');
});

test('refuses a name that is there twice, and a link', () => {
  const twice = Buffer.from(zipOf({ 'a.txt': X, 'b.txt': X }))
    .toString('latin1')
    .replaceAll('b.txt', 'a.txt');
  expect(refusal(Buffer.from(twice, 'latin1'))).toContain('there twice');
  expect(refusal(zipOf({ link: [strToU8('../outside'), { os: 3, attrs: 0o120777 << 16 }] }))).toContain(
    'is a link',
  );
});

test('refuses bombs and lying headers', () => {
  const zeros = zipOf({ 'assets/zeros.bin': new Uint8Array(2 ** 20) });
  expect(refusal(zeros)).toBe('accepted');
  expect(refusal(withField(zeros, SIZE, 2 ** 31))).toContain('the limit is 256 MB');
  expect(refusal(withField(zeros, SIZE, 10))).toContain('does not match its size');
  expect(refusal(withField(zipOf({ 'data/a.json': X }), SIZE, 9 * 2 ** 20))).toContain('may have 8 MB');
  expect(refusal(zeros.subarray(0, -30))).toContain('cut off');
  const many = Buffer.from(zeros);
  many.writeUInt16LE(10_001, many.length - 12);
  expect(refusal(many)).toContain('the limit is 10000');
});

test('refuses what is no package, and names a newer format before any other fault', () => {
  expect(refusal(new Uint8Array())).toContain('not a package');
  expect(refusal(zipSync({ 'inner/mod.json': X }))).toContain('mod.json is in a folder');
  expect(refusal(zipSync({ 'readme.md': X }))).toContain('no mod.json');
  expect(refusal(zipOf({ 'a?': X }, { format: 2, news: 1 }))).toContain('format 2 needs a newer Waystead');
  expect(refusal(zipOf({}, { version: '1.0.0/../..' }))).toContain('a version is written like');
});

test('takes a readme and a thumbnail only from inside the package', () => {
  const png = (width: number) => encode({ width, height: 1, channels: 1, data: new Uint8Array(width) });
  expect(openPackage('odd.wsmod', zipOf({ 'readme.MD': X, 'thumbnail.png': png(4) }))).toMatchObject({
    readme: 'x',
    thumbnail: png(4),
  });
  expect(refusal(zipOf({}, { thumbnail: 'https://example.invalid/a.png' }))).toContain(
    'not a file of this mod',
  );
  expect(refusal(zipOf({}, { readme: '../secret.md' }))).toContain('not a file of this mod');
  expect(refusal(zipOf({}, { homepage: 'javascript:alert(1)' }))).toContain('homepage');
  expect(refusal(zipOf({ 'thumbnail.png': strToU8('<svg onload="alert(1)"></svg>') }))).toContain(
    'must be a PNG',
  );
  expect(refusal(zipOf({ 'thumbnail.png': png(3000) }))).toContain('2048 pixels');
  expect(refusal(zipOf({ 'README.md': new Uint8Array(2 ** 18) }))).toContain('128 kB');
});
