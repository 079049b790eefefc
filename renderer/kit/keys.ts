const isMac = /Mac|iPhone|iPad/.test(navigator.userAgent);

type Keys = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** `Ctrl+Shift+Z`, with Ctrl standing for ⌘ too. In Hangul mode a letter's `key` is a jamo, so its position is used. */
export function chordOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: Keys): string {
  const positional = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const name = key === ' ' ? 'Space' : /^[a-z\d]$/i.test(key) ? key.toUpperCase() : (positional ?? key);
  return [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', name].filter(Boolean).join('+');
}

const keyCaps = new Map(
  Object.entries({
    ArrowLeft: '←',
    ArrowRight: '→',
    ArrowUp: '↑',
    ArrowDown: '↓',
    Escape: 'Esc',
    PageUp: 'PgUp',
    PageDown: 'PgDn',
    ...(isMac && { 'Ctrl+': '⌘', 'Shift+': '⇧', 'Alt+': '⌥' }),
  }),
);

export const showChord = (chord: string): string => chord.replace(/\w+\+?/g, (key) => keyCaps.get(key) ?? key);
