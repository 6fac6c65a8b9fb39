import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { NOTICES_FILE } from '../../build/notices.js';
import { ROOT } from '../../build/project.js';
import { expect, test } from '../support/fixtures';
import { checkCommandLine, run, userOptions } from './commands';

const QUIET = ['--no-audit', '--no-fund', '--prefer-offline'];

test('the npm tarball installs outside the checkout, and works', async ({ folder, home }) => {
  const options = userOptions({ folder, home });
  const tarball = (await run('npm', ['pack', '--silent', ROOT], options)).trim();
  await run('npm', ['install', '--global', '--prefix', folder, ...QUIET, `./${tarball}`], options);
  await checkCommandLine(join(folder, 'bin/waystead'), { folder, home });

  const notices = await readFile(join(folder, 'lib/node_modules/waystead/dist', NOTICES_FILE), 'utf8');
  // One each from the page, a worker of it, the Node bundles and the copied files.
  for (const name of ['svelte', 'elkjs', 'commander', 'typescript']) expect(notices).toContain(`=\n${name} `);
  expect(notices).toContain('Eclipse Public License');
});

test('the last commit installs from a git URL, and works', async ({ folder, home }) => {
  const url = `git+${pathToFileURL(ROOT).href}`;
  await run('npm', ['install', '--prefix', folder, ...QUIET, url], userOptions({ folder, home }));
  await checkCommandLine(join(folder, 'node_modules/.bin/waystead'), { folder, home });
});
