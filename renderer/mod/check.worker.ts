// Loads and lints the mods with their unsaved edits, off the thread that takes the typing.
import { lintAll } from '../../engine/lab/lint/lint-all';
import { toScriptError } from '../../engine/lab/script-errors';
import { InputError } from '../../engine/map/input-error';
import type { Content, ModFiles } from '../../engine/mod/content';
import { loadContent } from '../../engine/mod/load-content';
import type { CheckReply, CheckRequest } from './check-messages';
import { piecesOf } from './content-pieces';
import { keepUnchanged } from './keep-unchanged';

let sources: ModFiles[] = [];
let draft: Content | undefined;

const reply = (message: CheckReply): void => self.postMessage(message);

function sendDraft(mods: ModFiles[]): void {
  try {
    const last = draft;
    draft = keepUnchanged(last, loadContent(mods));
    for (const piece of piecesOf(draft, last)) reply({ piece });
    reply({ fault: null });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reply({ fault: toScriptError(error) });
  }
}

self.onmessage = ({ data: { mods, wantsDraft } }: MessageEvent<CheckRequest>) => {
  sources = mods.map(({ root, files }) => {
    const known = sources.find((source) => source.root === root)?.files ?? {};
    const entries = Object.entries(files).map(
      ([path, file]) =>
        [path, typeof file === 'string' ? new TextEncoder().encode(file) : (file ?? known[path])] as const,
    );
    return { root, files: Object.fromEntries(entries) };
  });
  if (wantsDraft) sendDraft(sources);
  reply({ findings: lintAll(sources).problems });
};
