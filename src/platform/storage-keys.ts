/** The keys of `localStorage`. Where the browser blocks it, there are none. */

export function keysStartingWith(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

export function removeKey(key: string): void {
  if (keysStartingWith(key).length > 0) localStorage.removeItem(key);
}
