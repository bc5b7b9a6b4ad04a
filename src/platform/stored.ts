import * as v from 'valibot';

/** `newer`: a later release wrote it. */
export type Health = 'working' | 'blocked' | 'full' | 'corrupt' | 'newer';

const versioned = v.object({ version: v.number() });

/**
 * One item of `localStorage`, as JSON with a `version`. One that cannot be read is set aside, and one
 * from a later release is never written over.
 */
export class Stored<Value extends object> {
  /** The state of the storage at the last read or change. */
  health: Health = 'working';

  constructor(
    private readonly key: string,
    private readonly version: number,
    private readonly schema: v.GenericSchema<unknown, Value>,
  ) {}

  read(): Value | undefined {
    this.health = 'working';
    try {
      const json = localStorage.getItem(this.key);
      if (json === null) return undefined;
      const found: unknown = JSON.parse(json);
      if (v.parse(versioned, found).version <= this.version) return v.parse(this.schema, found);
      this.health = 'newer';
      const { success, output } = v.safeParse(this.schema, found);
      return success ? output : undefined;
    } catch (error) {
      this.health = error instanceof SyntaxError || v.isValiError(error) ? 'corrupt' : 'blocked';
      return undefined;
    }
  }

  /** `edit` is given what is stored now, since another tab may have changed it. */
  change(edit: (found: Value | undefined) => Value): void {
    const value = edit(this.read());
    if (this.health === 'newer' || this.health === 'blocked') return;
    try {
      if (this.health === 'corrupt')
        localStorage.setItem(`${this.key}.unreadable`, localStorage.getItem(this.key)!);
      localStorage.setItem(this.key, JSON.stringify({ ...value, version: this.version }));
      this.health = 'working';
    } catch {
      this.health = 'full';
    }
  }
}

/** Returns no keys where the browser blocks `localStorage`. */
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

let asked = false;

/** Asks the browser, once a visit, never to clear this site's storage by itself. Plain http cannot ask. */
export function askToKeepStorage(): void {
  if (!asked) void globalThis.navigator?.storage?.persist();
  asked = true;
}
