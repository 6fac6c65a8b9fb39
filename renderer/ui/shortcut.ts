// A shortcut is written like "Mod+Shift+S", "F5" or "]". Mod is Command on macOS and Ctrl elsewhere.

type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

const MAC_SIGNS: Record<string, string> = { Mod: '⌘', Shift: '⇧', Alt: '⌥' };
const KEY_NAMES: Record<string, string> = { ' ': 'Space', '+': 'Plus' };

const isMac = (): boolean => globalThis.navigator?.userAgent.includes('Mac') ?? false;

export function matchesShortcut(shortcut: string, press: KeyPress): boolean {
  const parts = shortcut.split('+');
  const key = parts[parts.length - 1];
  if ((KEY_NAMES[press.key] ?? press.key).toLowerCase() !== key.toLowerCase()) return false;
  // Keyboards differ in which signs and digits need Shift, Alt or AltGr (reported as Ctrl+Alt).
  if (parts.length === 1 && /^([^a-z]|Plus)$/i.test(key)) {
    return !press.metaKey && (!press.ctrlKey || press.altKey);
  }
  return (
    (isMac() ? press.metaKey : press.ctrlKey) === parts.includes('Mod') &&
    press.shiftKey === parts.includes('Shift') &&
    press.altKey === parts.includes('Alt')
  );
}

export function shortcutLabel(shortcut: string): string {
  const parts = shortcut.split('+').map((part) => (part === 'Plus' ? '+' : part));
  if (isMac()) return parts.map((part) => MAC_SIGNS[part] ?? part).join('');
  return parts.map((part) => (part === 'Mod' ? 'Ctrl' : part)).join('+');
}
