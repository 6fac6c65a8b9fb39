import { type ChannelOptions, createBirpc } from 'birpc';
import type { HostApi, HostEvents, HostFault } from '../../engine/host/api';
import type { DesktopBridge } from '../../engine/host/desktop-api';
import { joiningPieces } from '../../engine/util/message-pieces';

declare global {
  interface Window {
    waysteadDesktop?: DesktopBridge;
  }
}

/** How every host call fails. The message can be shown as it is. */
export class HostError extends Error implements HostFault {
  readonly place: HostFault['place'];
  readonly reason: HostFault['reason'];

  constructor({ message, place, reason }: HostFault) {
    super(message);
    this.place = place;
    this.reason = reason;
  }
}

export interface ConnectionEvents extends HostEvents {
  /** Any playtest is gone. The next call connects again; the desktop shell starts a new host for it. */
  hostLost(): void;
}

export interface Connection {
  host: HostApi;
  /** Undefined in a browser. */
  desktop: DesktopBridge | undefined;
  /** Returns a function that removes the listener. */
  on: <Name extends keyof ConnectionEvents>(name: Name, listener: ConnectionEvents[Name]) => () => void;
}

type Listener = (...values: unknown[]) => unknown;
type OpenChannel = (onLost: () => void) => Promise<ChannelOptions>;

const LOST = 'Waystead’s engine cannot be reached. Nothing is lost; try again.';

/** Joins the engine host on the first call, and again after it was lost. */
export function connect(): Connection {
  const desktop = window.waysteadDesktop;
  const openChannel: OpenChannel = desktop ? (onLost) => openPort(desktop, onLost) : openSocket;
  const listeners = new Set<{ name: string; listener: Listener }>();
  /** An event that asks something is answered with yes if any listener says so. */
  const emit = async (name: string, ...values: unknown[]): Promise<boolean> => {
    const answers = [...listeners].filter((l) => l.name === name).map((l) => l.listener(...values));
    return (await Promise.all(answers)).includes(true);
  };

  let link: Promise<(name: string, values: unknown[]) => Promise<unknown>> | undefined;
  const join = async (): NonNullable<typeof link> => {
    let close = (): void => {};
    const channel = await openChannel(() => {
      link = undefined;
      close();
    });
    const rpc = createBirpc(
      {},
      {
        ...channel,
        timeout: -1,
        resolver:
          (name) =>
          (...values: unknown[]) =>
            emit(name, ...values),
      },
    );
    close = () => {
      rpc.$close(new Error(LOST));
      void emit('hostLost');
    };
    return (method, args) => rpc.$callRaw({ method, args });
  };

  const call = async (name: string, values: unknown[]): Promise<unknown> => {
    try {
      return await (
        await (link ??= join())
      )(name, values);
    } catch (fault) {
      throw new HostError(fault as HostFault);
    }
  };

  return {
    host: new Proxy({} as HostApi, {
      // Without the exception for `then`, awaiting the host would call it.
      get: (_, name: string) => (name === 'then' ? undefined : (...values: unknown[]) => call(name, values)),
    }),
    desktop,
    on(name, listener) {
      const entry = { name, listener: listener as Listener };
      listeners.add(entry);
      return () => listeners.delete(entry);
    },
  };
}

function openPort(desktop: DesktopBridge, onLost: () => void): Promise<ChannelOptions> {
  return new Promise((resolve, reject) => {
    const receive = ({ source, data, ports: [port] }: MessageEvent): void => {
      if (source !== window || data !== 'engine-port') return;
      window.removeEventListener('message', receive);
      resolve({
        post: (message) => port.postMessage(message),
        on: (handle) => (port.onmessage = (event) => handle(event.data)),
      });
    };
    const stopListening = desktop.onEngineLost(() => {
      stopListening();
      window.removeEventListener('message', receive);
      reject(new Error(LOST));
      onLost();
    });
    window.addEventListener('message', receive);
    desktop.requestEnginePort();
  });
}

async function openSocket(onLost: () => void): Promise<ChannelOptions> {
  const { Encoder } = await import('cbor-x/index-no-eval');
  const codec = new Encoder({ useRecords: false, copyBuffers: true });
  const socket = new WebSocket(`ws://${location.host}${location.pathname.replace(/[^/]*$/, 'engine')}`);
  socket.binaryType = 'arraybuffer';
  return new Promise((resolve, reject) => {
    socket.onclose = () => {
      reject(new Error(LOST));
      onLost();
    };
    socket.onopen = () =>
      resolve({
        post: (message) => socket.send(codec.encode(message) as Uint8Array<ArrayBuffer>),
        on(handle) {
          const take = joiningPieces((message) => void handle(codec.decode(message)));
          socket.onmessage = ({ data }: MessageEvent<ArrayBuffer | string>) =>
            take(typeof data === 'string' ? data : new Uint8Array(data));
        },
      });
  });
}
