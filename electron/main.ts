import { app, Menu } from 'electron';
import { cacheFolder, homeFolder } from '../engine/host/install-paths';
import { runCommand } from './command-line';
import { commandIn, pathIn } from './launch-arguments';
import { cutOffNetwork, lockDown } from './lock-down';
import { registerPageScheme, servePageFiles } from './page-protocol';
import { profileFolder } from './profile-folder';
import { tuneChromium } from './switches';
import { type AppWindow, openWindow } from './window';

function runApp(): void {
  const profile = profileFolder(cacheFolder(homeFolder()));
  app.setPath('userData', profile.path);
  app.on('quit', profile.tidy);
  let launchPath = pathIn(process.argv, !process.defaultApp);
  // The lock lies in `userData`, so each Waystead folder has its own.
  if (!app.requestSingleInstanceLock({ path: launchPath })) return app.exit();

  let window: AppWindow | undefined;
  const open = (path: string | undefined): void => {
    if (window) void window.present(path);
    else launchPath = path ?? launchPath;
  };
  app.on('second-instance', (_event, _argv, _folder, data) => open((data as { path?: string } | null)?.path));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open(path);
  });
  app.on('window-all-closed', () => app.quit());

  tuneChromium();
  cutOffNetwork();
  registerPageScheme();
  Menu.setApplicationMenu(null);
  void app.whenReady().then(() => {
    lockDown();
    servePageFiles();
    window = openWindow(launchPath);
  });
}

const command = commandIn(process.argv);
if (command) runCommand(command);
else runApp();
