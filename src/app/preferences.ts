/** What this device remembers. docs/architecture.md gives the stored format. */
import { BACKENDS, type Backend } from '../core/solver.ts';
import { LANGUAGES, type Language } from '../core/text.ts';
import { MOTIONS } from '../ui/motion.ts';
import { THEMES } from '../ui/theme.ts';

const KEY = 'minamo.preferences';
const FORMAT_VERSION = 1;

export interface Choices {
  readonly language: Language | 'auto';
  readonly theme: (typeof THEMES)[number];
  readonly motion: (typeof MOTIONS)[number];
  readonly backend: Backend | 'auto';
  /** Where the app was left. */
  readonly fragment: string;
}

type Stored = Choices & { readonly version: number };

/** A value that is missing or bad takes its default, and spoils no other. Undefined with no version. */
function parse(found: Partial<Record<keyof Stored, unknown>> | null): Stored | undefined {
  if (typeof found?.version !== 'number') return undefined;
  const { version, language, theme, motion, backend, fragment } = found;
  const among = <Known>(known: readonly Known[], value: unknown): Known | 'auto' =>
    known.find((each) => each === value) ?? 'auto';
  return {
    version,
    language: among(LANGUAGES, language),
    theme: among(THEMES, theme),
    motion: among(MOTIONS, motion),
    backend: among(BACKENDS, backend),
    fragment: typeof fragment === 'string' && fragment.startsWith('#') ? fragment : '',
  };
}

/** `newer`: a later release wrote them, so they are read but never overwritten. */
export type Health = 'working' | 'blocked' | 'full' | 'corrupt' | 'newer';

const DEFAULTS = parse({ version: FORMAT_VERSION })!;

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
      const found = json === null ? undefined : parse(JSON.parse(json));
      if (found) this.health = found.version > FORMAT_VERSION ? 'newer' : 'working';
      else this.health = json === null ? 'working' : 'corrupt';
      return found;
    } catch (error) {
      this.health = error instanceof SyntaxError ? 'corrupt' : 'blocked';
      return undefined;
    }
  }
}
