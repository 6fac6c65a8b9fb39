// What the page may load, ask for and be believed in. docs/security.md gives the reasons.
import { join } from 'node:path';

export const SCHEME = 'waystead';
const ORIGIN = `${SCHEME}://app`;
export const PAGE_URL = `${ORIGIN}/index.html`;

const OWN_ADDRESSES = [`${ORIGIN}/`, `blob:${ORIGIN}/`, 'data:', 'devtools://devtools/bundled/'];
const CLIPBOARD_PERMISSIONS = ['clipboard-read', 'clipboard-sanitized-write'];

export const mayLoad = (url: string): boolean => OWN_ADDRESSES.some((start) => url.startsWith(start));

const isPage = (url: string): boolean => url.split('#')[0] === PAGE_URL;

export const mayUse = (permission: string, asker: { requestingUrl?: string }): boolean =>
  CLIPBOARD_PERMISSIONS.includes(permission) && isPage(asker.requestingUrl ?? '');

/** The page itself, and no frame inside it. A frame that has navigated away is null. */
export const isTrustedSender = (frame: { url: string; parent: unknown } | null): boolean =>
  frame !== null && frame.parent === null && isPage(frame.url);

/** Built names are plain, so an address with anything else names no file. */
export function pageFileOf(folder: string, url: string): string | undefined {
  const path = url.split(/[?#]/)[0].slice(ORIGIN.length);
  return url.startsWith(ORIGIN) && /^(\/[\w-][\w.-]*)+$/.test(path) ? join(folder, path) : undefined;
}
