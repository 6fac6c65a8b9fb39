import type { Content, Entry } from '../../../engine/mod/content';

type Sound = Entry<'sounds'>;

const SAMPLE_RATE = 44_100;
const SILENCE = 0.001;
/** A band of noise carries much less energy than a tone. */
const NOISE_GAIN = 2.5;

/** A sound's file, or else its tones mixed. */
export function renderSound({ assets }: Content, { file, tones }: Sound): Promise<AudioBuffer> {
  const seconds = Math.max(SILENCE, ...tones.map((tone) => tone.at + tone.rise + tone.seconds));
  const context = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  // Decoding takes the bytes away, so it gets a copy.
  if (file !== undefined) return context.decodeAudioData(new Uint8Array(assets[file]).buffer);
  for (const tone of tones) addTone(context, tone);
  return context.startRendering();
}

function addTone(context: OfflineAudioContext, tone: Sound['tones'][number]): void {
  const { wave, hz, toHz = hz, at, rise, seconds, volume } = tone;
  const end = at + rise + seconds;
  const source = wave === 'noise' ? noiseIn(context) : new OscillatorNode(context, { type: wave });
  const pitched =
    source instanceof OscillatorNode
      ? source
      : source.connect(new BiquadFilterNode(context, { type: 'bandpass', Q: 2 }));
  const { frequency } = pitched as OscillatorNode | BiquadFilterNode;
  frequency.setValueAtTime(hz, at).exponentialRampToValueAtTime(toHz, end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(volume * (wave === 'noise' ? NOISE_GAIN : 1), at + rise)
    .exponentialRampToValueAtTime(SILENCE, end);
  pitched.connect(envelope).connect(context.destination);
  source.start(at);
  source.stop(end);
}

function noiseIn(context: OfflineAudioContext): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, context.length, SAMPLE_RATE);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}
