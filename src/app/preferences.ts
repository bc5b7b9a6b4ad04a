/** What this device remembers. docs/developer/storage.md gives the stored format. */
import * as v from 'valibot';
import { BACKENDS } from '../core/solver.ts';
import { LANGUAGES } from '../core/text.ts';
import { Stored, type Health } from '../platform/stored.ts';
import { MOTIONS } from '../platform/motion.ts';
import { THEMES } from '../platform/theme.ts';

const FORMAT_VERSION = 1;

/** A value that is missing or bad takes its default, and spoils no other. */
const schema = v.object({
  version: v.number(),
  language: v.fallback(v.picklist(['auto', ...LANGUAGES]), 'auto'),
  theme: v.fallback(v.picklist(THEMES), 'auto'),
  motion: v.fallback(v.picklist(MOTIONS), 'auto'),
  backend: v.fallback(v.picklist(['auto', ...BACKENDS]), 'auto'),
  /** Where the app was left. */
  fragment: v.fallback(v.pipe(v.string(), v.startsWith('#')), ''),
});

export type Choices = Omit<v.InferOutput<typeof schema>, 'version'>;

/** Whatever the storage does, the choices hold for as long as the page is open. */
export class Preferences {
  private readonly stored = new Stored<Choices>('minamo.preferences', FORMAT_VERSION, schema);

  choices: Choices = this.stored.read() ?? v.parse(schema, { version: FORMAT_VERSION });

  get health(): Health {
    return this.stored.health;
  }

  /** `health` then tells whether they were stored. */
  set(changes: Partial<Choices>): void {
    this.choices = { ...this.choices, ...changes };
    this.stored.change((others = this.choices) => ({ ...others, ...changes }));
  }
}
