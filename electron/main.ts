import { app, Menu } from 'electron';
import { cacheFolder, homeFolder } from '../engine/host/install-paths';
import { runCommand } from './command-line';
import { commandIn, pathIn } from './launch-arguments';
import { cutOffNetwork, lockDown } from './lock-down';
import { registerPageScheme, servePageFiles } from './page-protocol';
import { type AppWindow, openWindow } from './window';

function runApp(): void {
  app.setPath('userData', cacheFolder(homeFolder()));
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

  // Without a usable GPU, WebGL runs on the CPU. That is safe here, since the page is only ever our own.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  // The page's heap gets this large anyway, and V8 would collect garbage at each step of the way.
  app.commandLine.appendSwitch('js-flags', '--initial-heap-size=96');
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
