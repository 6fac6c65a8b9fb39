// Loads and lints the mods with their unsaved edits, off the thread that takes the typing.
import { lintAll } from '../../engine/lab/lint/lint-all';
import { toScriptError } from '../../engine/lab/script-errors';
import { InputError } from '../../engine/map/input-error';
import type { Content, ModFiles } from '../../engine/mod/content';
import { loadContent } from '../../engine/mod/load-content';
import type { CheckReply, CheckRequest } from './check-messages';
import { keepUnchanged } from './keep-unchanged';

let sources: ModFiles[] = [];
let draft: Content | undefined;

function draftOf(mods: ModFiles[]): CheckReply {
  try {
    const last = draft;
    draft = keepUnchanged(last, loadContent(mods));
    const changed = Object.entries(draft).filter(
      ([name, section]) => section !== last?.[name as keyof Content],
    );
    return { changes: Object.fromEntries(changed), fault: null };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { changes: null, fault: toScriptError(error) };
  }
}

self.onmessage = ({ data: { mods, wantsDraft } }: MessageEvent<CheckRequest>) => {
  sources = mods.map(({ root, files }) => {
    const known = sources.find((source) => source.root === root)?.files ?? {};
    const entries = Object.entries(files).map(([path, bytes]) => [path, bytes ?? known[path]] as const);
    return { root, files: Object.fromEntries(entries) };
  });
  if (wantsDraft) self.postMessage(draftOf(sources));
  self.postMessage({ findings: lintAll(sources).problems } satisfies CheckReply);
};
