// Loads and lints the mods with their unsaved edits, off the thread that takes the typing.
import { InputError } from '../../engine/map/input-error';
import type { ModFiles } from '../../engine/mod/content';
import { loadContent } from '../../engine/mod/load-content';
import type { CheckReply, CheckRequest } from './check-messages';

let sources: ModFiles[] = [];

function draftOf(mods: ModFiles[]): CheckReply {
  try {
    return { draft: loadContent(mods), fault: null };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { draft: null, fault: { file: error.file, line: error.line ?? 1, message: error.reason } };
  }
}

self.onmessage = ({ data: { mods, wantsDraft } }: MessageEvent<CheckRequest>) => {
  sources = mods.map(({ root, files }) => {
    const known = sources.find((source) => source.root === root)?.files ?? {};
    const entries = Object.entries(files).map(([path, bytes]) => [path, bytes ?? known[path]] as const);
    return { root, files: Object.fromEntries(entries) };
  });
  if (wantsDraft) self.postMessage(draftOf(sources));
  self.postMessage({ findings: [] } satisfies CheckReply);
};
