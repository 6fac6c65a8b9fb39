import { join, resolve } from 'node:path';
import { app, Menu, session } from 'electron';
import { homeFolder } from '../engine/host/install-paths';
import { registerPageScheme, servePageFiles } from './page-protocol';
import { openWindow } from './window';

const CLIPBOARD_PERMISSIONS = ['clipboard-read', 'clipboard-sanitized-write'];

// After the program come Chromium's switches, the app's folder unless it is packaged, and the user's path.
const launchPath = process.argv
  .slice(1)
  .filter((argument) => !argument.startsWith('-'))
  .at(process.defaultApp ? 1 : 0);

app.setPath('userData', join(homeFolder(), '.cache'));
// Without a usable GPU, WebGL runs on the CPU. That is safe here, since the page is only ever our own.
app.commandLine.appendSwitch('enable-unsafe-swiftshader');
registerPageScheme();
Menu.setApplicationMenu(null);
app.on('window-all-closed', () => app.quit());

void app.whenReady().then(() => {
  session.defaultSession.setPermissionRequestHandler((_page, permission, answer) =>
    answer(CLIPBOARD_PERMISSIONS.includes(permission)),
  );
  servePageFiles();
  return openWindow(launchPath && resolve(launchPath));
});
