import { app } from 'electron';

/** Keeps what the user gave for the same switch. */
function extendSwitch(name: string, separator: string, value: string): void {
  const given = app.commandLine.getSwitchValue(name);
  app.commandLine.appendSwitch(name, given ? value + separator + given : value);
}

/** Must run before the app is ready. */
export function tuneChromium(): void {
  // Without a usable GPU, WebGL runs on the CPU. That is safe here, since the page is only ever our own.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  // The page's heap gets this large anyway, and V8 would collect garbage at each step of the way.
  extendSwitch('js-flags', ' ', '--initial-heap-size=96');
  // Chromium has no host to reach, so a process for that would only delay the start. The name has changed once.
  extendSwitch('enable-features', ',', 'NetworkServiceInProcess,NetworkServiceInProcess2');
}
