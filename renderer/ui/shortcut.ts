// A shortcut is written like "Mod+Shift+S", "F5" or "]". Mod is Command on macOS and Ctrl elsewhere.

type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

const MAC_SIGNS: Record<string, string> = { Mod: '⌘', Shift: '⇧', Alt: '⌥' };
const KEY_NAMES: Record<string, string> = { ' ': 'Space', '+': 'Plus' };

const KEY_SIGNS: Record<string, string> = {
  Plus: '+',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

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

/** The shortcut that a press stands for. Undefined for a key that is only held with others. */
export function shortcutOf(press: KeyPress): string | undefined {
  if (/^(Control|Meta|Shift|Alt|AltGraph|CapsLock|Dead|Unidentified)$/.test(press.key)) return undefined;
  const key = KEY_NAMES[press.key] ?? (/^[a-z]$/.test(press.key) ? press.key.toUpperCase() : press.key);
  if (matchesShortcut(key, press)) return key;
  const held = { Mod: isMac() ? press.metaKey : press.ctrlKey, Alt: press.altKey, Shift: press.shiftKey };
  return [...Object.entries(held).flatMap(([name, isHeld]) => (isHeld ? [name] : [])), key].join('+');
}

/** As Electron writes it. Undefined for a key that a native menu cannot show. */
export function acceleratorOf(shortcut: string): string | undefined {
  const known =
    /^((Mod|Alt|Shift)\+)*([!-~]|F\d\d?|Arrow(Up|Down|Left|Right)|Page(Up|Down)|Plus|Space|Enter|Escape|Backspace|Delete|Insert|Home|End)$/;
  return known.test(shortcut) ? shortcut.replace('Mod', 'CmdOrCtrl').replace('Arrow', '') : undefined;
}

export function shortcutLabel(shortcut: string): string {
  const parts = shortcut.split('+').map((part) => KEY_SIGNS[part] ?? part);
  if (isMac()) return parts.map((part) => MAC_SIGNS[part] ?? part).join('');
  return parts.map((part) => (part === 'Mod' ? 'Ctrl' : part)).join('+');
}
