import type { Content, Entry } from '../../../engine/mod/content';
import { app } from '../../shell/app.svelte';
import { messageOf, toasts } from '../../ui/toasts.svelte';
import { renderSound } from './synth';

type Sound = Entry<'sounds'>;

const MASTER_VOLUME = 0.4;

let context: AudioContext | undefined;
const buffers = new WeakMap<Sound, Promise<AudioBuffer | undefined>>();
const quietUntil = new WeakMap<Sound, number>();

export const isMuted = (): boolean => app.settings.preferences.muted === true;

export async function setMuted(muted: boolean): Promise<void> {
  // Closing also cuts off what is playing.
  void context?.close();
  context = undefined;
  await app.setPreference('muted', muted);
}

/** Whether a sound has rested since it was last played. Real time counts, so a fast game is no noisier. */
export const isDue = (sound: Sound): boolean => performance.now() >= (quietUntil.get(sound) ?? 0);

/** `pan` runs from -1 on the left to 1, and `cents` shifts the pitch. */
export async function sound(
  content: Content,
  entry: Sound,
  { loudness = 1, pan = 0, cents = 0 } = {},
): Promise<void> {
  if (isMuted() || !isDue(entry)) return;
  quietUntil.set(entry, performance.now() + entry.every * 1000);
  const buffer = await bufferOf(content, entry);
  if (!buffer || isMuted()) return;
  context ??= new AudioContext();
  // Until the first click a browser holds sounds back, and would then play them all at once.
  if (context.state === 'suspended' && !navigator.userActivation.hasBeenActive) return;
  const source = new AudioBufferSourceNode(context, { buffer, detune: cents });
  source
    .connect(new GainNode(context, { gain: MASTER_VOLUME * entry.volume * loudness }))
    .connect(new StereoPannerNode(context, { pan }))
    .connect(context.destination);
  source.start();
}

function bufferOf(content: Content, entry: Sound): Promise<AudioBuffer | undefined> {
  const buffer =
    buffers.get(entry) ??
    renderSound(content, entry).catch((error: unknown) => {
      toasts.show(`The sound "${entry.id}" (${entry.file}) cannot be played: ${messageOf(error)}`, 'warning');
      return undefined;
    });
  buffers.set(entry, buffer);
  return buffer;
}
