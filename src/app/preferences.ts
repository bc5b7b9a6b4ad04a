/** What this device remembers. docs/architecture.md gives the stored format. */
import * as v from 'valibot';
import { BACKENDS } from '../core/solver.ts';
import { LANGUAGES } from '../core/text.ts';
import { MOTIONS } from '../ui/motion.ts';
import { THEMES } from '../ui/theme.ts';

const KEY = 'minamo.preferences';
const FORMAT_VERSION = 1;

/** A value that is missing or bad takes its default, and spoils no other. */
const stored = v.object({
  version: v.number(),
  language: v.fallback(v.picklist(['auto', ...LANGUAGES]), 'auto'),
  theme: v.fallback(v.picklist(THEMES), 'auto'),
  motion: v.fallback(v.picklist(MOTIONS), 'auto'),
  backend: v.fallback(v.picklist(['auto', ...BACKENDS]), 'auto'),
  /** Where the app was left. */
  fragment: v.fallback(v.pipe(v.string(), v.startsWith('#')), ''),
});

export type Choices = Omit<v.InferOutput<typeof stored>, 'version'>;

/** `newer`: a later release wrote them, so they are read but never overwritten. */
export type Health = 'working' | 'blocked' | 'full' | 'corrupt' | 'newer';

const DEFAULTS = v.parse(stored, { version: FORMAT_VERSION });

/** Whatever the storage does, the choices hold for as long as the page is open. */
export class Preferences {
  choices: Choices;
  health: Health = 'working';

  constructor() {
    this.choices = this.read() ?? DEFAULTS;
  }

  /** `health` then tells whether they were stored. */
  set(changes: Partial<Choices>): void {
    this.choices = { ...this.choices, ...changes };
    // Read afresh, since another tab may have changed the others.
    const others = this.read() ?? this.choices;
    if (this.health === 'newer' || this.health === 'blocked') return;
    try {
      if (this.health === 'corrupt') {
        localStorage.setItem(`${KEY}.unreadable`, localStorage.getItem(KEY)!);
      }
      localStorage.setItem(KEY, JSON.stringify({ ...others, ...changes, version: FORMAT_VERSION }));
      this.health = 'working';
    } catch {
      this.health = 'full';
    }
  }

  private read(): Choices | undefined {
    try {
      const json = localStorage.getItem(KEY);
      const found = json === null ? undefined : v.parse(stored, JSON.parse(json));
      this.health = found && found.version > FORMAT_VERSION ? 'newer' : 'working';
      return found;
    } catch (error) {
      this.health = error instanceof SyntaxError || v.isValiError(error) ? 'corrupt' : 'blocked';
      return undefined;
    }
  }
}
