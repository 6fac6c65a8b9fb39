import type { PickKind } from '../../engine/host/desktop-api';
import { isSaveName } from '../../engine/lab/saves/versions';
import { isPackageName } from '../../engine/mod/package/paths';
import { app } from './app.svelte';

export interface PickRequest {
  /** Null when opening. */
  suggestedPath: string | null;
  subject: 'map' | 'game' | 'package' | 'mod' | 'place';
  resolve: (path: string | null) => void;
}

/** What the in-page dialog, which stands in for native ones in a browser, has been asked. */
export const picking = $state<{ request: PickRequest | null }>({ request: null });

export function splitPath(path: string): { folder: string | undefined; file: string } {
  const at = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\'));
  return { folder: at < 0 ? undefined : path.slice(0, at), file: path.slice(at + 1) };
}

function pickInPage(suggestedPath: string | null, kind: PickKind): Promise<string | null> {
  picking.request?.resolve(null);
  return new Promise(
    (resolve) =>
      (picking.request = {
        suggestedPath,
        subject:
          kind !== 'file' && kind !== 'folder'
            ? kind
            : isPackageName(suggestedPath ?? '')
              ? 'package'
              : 'map',
        resolve,
      }),
  );
}

/** Null if cancelled. Native dialogs pick either files or (`.wmf`) folders; the in-page one does both. */
export function pickMapToOpen(kind: PickKind = 'file'): Promise<string | null> {
  return app.desktop?.pickMapToOpen(kind) ?? pickInPage(null, kind);
}

/** Null if cancelled. The user has agreed to replace a file that is there. */
export function pickMapToSave(suggestedPath: string): Promise<string | null> {
  return (
    app.desktop?.pickMapToSave(suggestedPath) ??
    pickInPage(suggestedPath, isSaveName(suggestedPath) ? 'game' : 'file')
  );
}
