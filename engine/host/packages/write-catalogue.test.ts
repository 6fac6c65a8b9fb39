import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { renderReadme } from '../../mod/package/readme';
import { temporaryFolder } from '../testing/test-host';
import { parseCatalogue } from './catalogue';
import { catalogueOf, packageOf } from './testing/shelf';
import { writeCatalogue } from './write-catalogue';

const MARKUP = '"><script>alert(1)</script><img src="https://example.invalid/a.png" onerror="alert(1)">';
const README = `# Title
${MARKUP}

![far](https://example.invalid/b.png) ![near](data:image/png;base64,AAAA) [run](javascript:alert(1))
[file](../index.json) [site](https://example.invalid/ "${MARKUP}") <iframe src="https://example.invalid/"></iframe>

\`\`\`"onclick="alert(1)
code
\`\`\``;

const tagsIn = (html: string) => html.match(/<[a-z][^>]*>/gi) ?? [];

test('a readme fetches and runs nothing', () => {
  const harmless = [
    '<h1>',
    '<p>',
    '<em>',
    '<pre>',
    '<small>',
    '<code class="language-&quot;onclick=&quot;alert(1)">',
  ];
  const others = (html: string) => tagsIn(html).filter((tag) => !harmless.includes(tag));
  const text = `${README}\n[web](https://example.invalid/c)`;
  expect(others(renderReadme(text, 'showAddress'))).toEqual([]);
  expect(others(renderReadme(text, 'follow'))).toEqual([
    '<a href="https://example.invalid/c" rel="nofollow noopener noreferrer">',
  ]);
});

test('a stranger’s words stay words on the pages', async () => {
  const words = {
    name: MARKUP,
    description: MARKUP,
    authors: [MARKUP],
    license: MARKUP,
    homepage: 'https://example.invalid/"><script>',
  };
  const { folder } = await catalogueOf(packageOf('odd', {}, { 'README.md': README }, words));
  await writeCatalogue(folder, MARKUP);
  for (const page of ['index.html', 'mod-odd.html']) {
    const html = await readFile(join(folder, page), 'utf8');
    expect(html).toContain('&lt;script&gt;');
    expect(tagsIn(html).filter((tag) => /^<(script|img|iframe)|\son\w+=/i.test(tag))).toEqual([]);
  }
});

test('lists every version, warns of gaps, and forgets what was taken away', async () => {
  const { folder, written } = await catalogueOf(
    packageOf('a 1.9.0'),
    packageOf('a 1.10.0'),
    packageOf('b', { gone: '*' }),
  );
  expect(written.mods.map(({ file }) => file)).toEqual(['a-1.10.0.wsmod', 'a-1.9.0.wsmod', 'b-1.0.0.wsmod']);
  expect(written.warnings).toEqual([expect.stringContaining('needs "gone"')]);
  await rm(join(folder, 'b-1.0.0.wsmod'));
  await writeCatalogue(folder);
  expect((await readdir(folder)).filter((name) => !name.endsWith('.wsmod'))).toEqual([
    'index.html',
    'index.json',
    'mod-a.html',
  ]);

  await writeFile(join(folder, 'copy.wsmod'), packageOf('a 1.9.0', {}, { 'a.txt': 'x' }).bytes);
  await expect(writeCatalogue(folder)).rejects.toThrow('raise the version');
  await expect(writeCatalogue(await temporaryFolder({ 'index.html': 'Mine' }))).rejects.toThrow(
    'not written by Waystead',
  );
});

test('reads format 1, and refuses a newer one or one that points elsewhere', () => {
  const read = (format: number, changes = {}) => {
    const mod = {
      id: 'a',
      name: 'A',
      version: '1.0.0',
      file: 'a.wsmod',
      size: 1,
      sha256: '0'.repeat(64),
      ...changes,
    };
    return parseCatalogue(
      'index.json',
      new TextEncoder().encode(JSON.stringify({ format, name: 'Mods', mods: [mod] })),
    );
  };
  expect(read(1).mods).toMatchObject([{ id: 'a', dependencies: {} }]);
  expect(() => read(2)).toThrow('catalogue format 2 needs a newer Waystead');
  for (const path of ['https://example.invalid/a', '//example.invalid/a', '../a'])
    for (const field of ['file', 'thumbnail']) expect(() => read(1, { [field]: path })).toThrow(path);
});
