import { app, type IpcMainEvent, type IpcMainInvokeEvent, session, type WebContents } from 'electron';
import { isTrustedSender, mayLoad, mayUse } from './page-rules';

/** Leaves Chromium and its services no host to reach. The engine's downloads go through Node. Must run before the app is ready. */
export function cutOffNetwork(): void {
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
}

/** Must run before the first window is made. */
export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_page, permission, answer, asker) =>
    answer(mayUse(permission, asker)),
  );
  defaultSession.setPermissionCheckHandler((_page, permission, _origin, asker) => mayUse(permission, asker));
  defaultSession.setDevicePermissionHandler(() => false);
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !mayLoad(url) }));
  // It would download a dictionary for each language.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);

  app.on('web-contents-created', (_event, contents) => {
    const refuse = (event: Electron.Event): void => event.preventDefault();
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', refuse).on('will-frame-navigate', refuse).on('will-attach-webview', refuse);
    // No content policy covers WebRTC.
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  });
}

type Listen = <Value>(channel: string, listener: (value: Value) => unknown) => void;

/** The calls of the page's preload script, and of nothing else. `handle` answers, and `on` does not. */
export function callsOf({ ipc }: WebContents): { on: Listen; handle: Listen } {
  const checked =
    <Value>(listener: (value: Value) => unknown) =>
    ({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent, value: Value): unknown =>
      isTrustedSender(senderFrame) ? listener(value) : null;
  return {
    on: (channel, listener) => ipc.on(channel, checked(listener)),
    handle: (channel, listener) => ipc.handle(channel, checked(listener)),
  };
}
