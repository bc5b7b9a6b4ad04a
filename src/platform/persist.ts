let asked = false;

/** Asks the browser, once a visit, never to clear this site's storage by itself. Plain http cannot ask. */
export function askToKeepStorage(): void {
  if (!asked) void globalThis.navigator?.storage?.persist();
  asked = true;
}
