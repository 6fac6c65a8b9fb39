import { once } from 'node:events';
import { join } from 'node:path';
import { app, MessageChannelMain, type MessagePortMain, type UtilityProcess, utilityProcess } from 'electron';
import type { ShellMessage } from '../engine/host/desktop-api';

/** The engine host's process. It starts when it is needed, and so again after it died. */
export class EngineProcess {
  #child: UtilityProcess | undefined;
  readonly #picked = new Set<string>();

  constructor(
    private readonly launchPath: string | undefined,
    private readonly onLost: () => void,
  ) {}

  start(): UtilityProcess {
    if (this.#child) return this.#child;
    const entry = join(app.getAppPath(), 'desktop-host.cjs');
    const args = this.launchPath === undefined ? [] : [this.launchPath];
    const child = utilityProcess.fork(entry, args, { serviceName: 'Waystead engine' });
    this.#child = child;
    child.once('exit', () => {
      this.#child = undefined;
      this.onLost();
    });
    for (const path of this.#picked) this.#send({ type: 'allow', path });
    return child;
  }

  portForPage(): MessagePortMain {
    return this.#send({ type: 'page' });
  }

  /** Lets the page use a path that the user picked. Waits, or the page's call could overtake the word. */
  async allow(path: string): Promise<void> {
    const confirmed = this.#ask({ type: 'allow', path });
    this.#picked.add(path);
    await confirmed;
  }

  /** The path comes from the page, so it is the host that decides. */
  makeFolderFor(path: string): Promise<void> {
    return this.#ask({ type: 'makeFolder', path });
  }

  async #ask(message: ShellMessage): Promise<void> {
    const reply = this.#send(message);
    reply.start();
    await Promise.race([once(reply, 'message'), once(reply, 'close')]);
    reply.close();
  }

  #send(message: ShellMessage): MessagePortMain {
    const { port1, port2 } = new MessageChannelMain();
    this.start().postMessage(message, [port1]);
    return port2;
  }
}
