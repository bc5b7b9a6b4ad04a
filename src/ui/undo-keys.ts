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
