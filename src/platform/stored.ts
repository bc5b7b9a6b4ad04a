import * as v from 'valibot';

/** `newer`: a later release wrote it. */
export type Health = 'working' | 'blocked' | 'full' | 'corrupt' | 'newer';

const versioned = v.object({ version: v.number() });

/**
 * One item of `localStorage`, as JSON with a `version`. One that cannot be read is set aside, and one
 * from a later release is never written over.
 */
export class Stored<Value extends object> {
  /** As the last read or change found it. */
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
