/** Which of the usual key combinations this is: Ctrl or Cmd with Z, the same with Shift, or Ctrl with Y. */
export function undoKey(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const { ctrlKey, metaKey, shiftKey, altKey, key, code } = event;
  // Windows reports AltGr, which types letters, as Ctrl with Alt.
  if (altKey || !(ctrlKey || metaKey)) return undefined;
  // On a keyboard with no Latin letters, the shortcut is on the key in the same place.
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace('Key', '');
  if (letter === 'Z') return shiftKey ? 'redo' : 'undo';
  return letter === 'Y' && ctrlKey && !shiftKey ? 'redo' : undefined;
}

/**
 * Calls `listener` for the undo and redo keys, unless a text box has the focus or another dialog is on
 * top of the caller's `dialog`. It listens on the window, since a disabled button drops the focus.
 */
export function onUndoKey(
  dialog: () => Element | null,
  listener: (direction: 'undo' | 'redo') => void,
  signal: AbortSignal,
): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = undoKey(event);
    if (!direction || event.defaultPrevented) return;
    const topDialog = [...document.querySelectorAll('dialog[open]')].at(-1) ?? null;
    if (document.activeElement?.matches(':read-write') || topDialog !== dialog()) return;
    event.preventDefault();
    listener(direction);
  };
  addEventListener('keydown', onKeyDown, { signal });
}
