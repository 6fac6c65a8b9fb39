import type { Alert } from '../../../engine/lab/inspect/alerts';
import type { Content, Entry } from '../../../engine/mod/content';
import type { Cue } from '../../../engine/mod/schema/sound';
import { sound } from './speaker';

const ALERT_CUES: Partial<Record<Alert['kind'], Cue>> = {
  attacked: 'alarm',
  lost: 'loss',
  ambushed: 'loss',
  defeated: 'loss',
  captured: 'gain',
  cleared: 'gain',
  settled: 'gain',
  foundWares: 'gain',
  foundSoldier: 'gain',
  foundMap: 'gain',
  foundOutpost: 'gain',
};

export const cueOf = ({ kind }: Alert): Cue => ALERT_CUES[kind] ?? 'news';

export const soundFor = ({ sounds }: Content, cue: Cue): Entry<'sounds'> | undefined =>
  sounds.findLast(({ on }) => on === cue);

export function play(content: Content, cue: Cue): void {
  const entry = soundFor(content, cue);
  if (entry) void sound(content, entry);
}
