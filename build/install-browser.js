// Gets a Chromium for the tests if there is none: Playwright's own, or else the system's package.
import { findBrowser } from './browser.js';
import { succeeds } from './project.js';

const asRoot = process.getuid?.() === 0 ? '' : 'sudo ';
const playwright = 'npx playwright install --no-shell chromium';
const installers = [playwright];
if (process.platform === 'linux') {
  const apt = `${asRoot}apt-get update -qq && ${asRoot}apt-get install -y -qq --no-install-recommends chromium`;
  // Root can have the package without being asked, and it brings the libraries that a bare system lacks.
  installers.splice(asRoot ? 1 : 0, 0, apt);
}

for (const command of installers) {
  if (findBrowser()) break;
  console.error(`The tests need Chromium. Running: ${command}`);
  succeeds(command);
}
if (!findBrowser()) {
  console.error('No browser could be installed. Install Chromium or Chrome, or set WAYSTEAD_BROWSER to one.');
  process.exit(1);
}
